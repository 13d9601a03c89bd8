import { Check } from 'lucide-react';
import { useState } from 'react';
import { limits } from '../../../../../contract/rules/limits.ts';
import { useFormat } from '../../../../i18n/format.ts';
import { usePaged } from '../../../../platform/queries.ts';
import { ProductPhoto } from '../../../../shared/shop/ProductPhoto.tsx';
import { useShopTexts } from '../../../../shared/shop/texts.ts';
import { Button } from '../../../../ui/Button.tsx';
import { Dialog, SheetFoot } from '../../../../ui/Dialog.tsx';
import { Checkbox } from '../../../../ui/forms/Choice.tsx';
import { SearchField } from '../../../../ui/forms/SearchField.tsx';
import { Empty, PagedList } from '../../../../ui/States.tsx';
import { useCatalogAdminTexts } from '../texts.ts';
import { useFamilyTexts } from './texts.ts';

interface Props {
  familyId: number | undefined;
  picked: number[];
  onToggle: (productId: number) => void;
  onClose: () => void;
}

export function MemberPicker({ familyId, picked, onToggle, onClose }: Props) {
  const t = useFamilyTexts();
  const admin = useCatalogAdminTexts();
  const shop = useShopTexts();
  const format = useFormat();
  const [q, setQ] = useState('');
  const products = usePaged('GET /api/admin/products', { query: { q } });

  return (
    <Dialog title={t('pickMembers')} onClose={onClose}>
      <SearchField label={admin('search')} value={q} onSearch={setQ} />
      <div className="min-h-[50dvh]">
        <PagedList
          query={products}
          shape="h-14 rounded-control"
          className="grid grid-cols-1 gap-2"
          empty={<Empty title={shop('nothingFound')} />}
        >
          {(product) => {
            const isPicked = picked.includes(product.id);
            const isTaken = product.familyId !== null && product.familyId !== familyId;
            return (
              <li key={product.id} className="has-disabled:text-muted">
                <Checkbox
                  checked={isPicked}
                  disabled={!isPicked && (isTaken || picked.length >= limits.familyMembers)}
                  onChange={() => onToggle(product.id)}
                >
                  <ProductPhoto url={product.coverImage[0]} sizes="44px" className="size-11" />
                  <span className="min-w-0 flex-1">
                    <bdi className="text-sm font-bold wrap-anywhere">{product.name}</bdi>
                    <span className="block truncate text-xs text-muted">
                      {isTaken ? t('inAnotherFamily') : format.list([format.pounds(product.price), product.sku])}
                    </span>
                  </span>
                </Checkbox>
              </li>
            );
          }}
        </PagedList>
      </div>
      <SheetFoot>
        <Button icon={Check} onClick={onClose}>
          {t('picked', { count: picked.length })}
        </Button>
      </SheetFoot>
    </Dialog>
  );
}
