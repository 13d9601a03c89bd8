import { SlidersHorizontal } from 'lucide-react';
import { useState } from 'react';
import { laterSheet } from '../../../platform/sheets/later-sheet.tsx';
import { useShopTexts } from '../../../shared/shop/texts.ts';
import { Count } from '../../../ui/Badge.tsx';
import { IconButton } from '../../../ui/Button.tsx';
import { useShopQuery } from '../shop-query.ts';

const FilterSheet = laterSheet(async () => (await import('./FilterSheet.tsx')).FilterSheet);

export function FilterButton({ categoryId }: { categoryId: string | undefined }) {
  const t = useShopTexts();
  const [isOpen, setOpen] = useState(false);
  return (
    <div className="relative">
      <IconButton
        icon={SlidersHorizontal}
        label={t('filters')}
        onClick={() => setOpen(true)}
        className="size-13! bg-petrol-100 text-petrol-700 hover:bg-petrol-200"
      />
      <Count value={useShopQuery().filterCount} className="absolute -end-1 -top-1" />
      {isOpen && <FilterSheet categoryId={categoryId} onClose={() => setOpen(false)} />}
    </div>
  );
}
