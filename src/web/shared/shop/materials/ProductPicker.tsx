import { Check, Plus } from 'lucide-react';
import { useState } from 'react';
import type { Product } from '../../../../contract/api/catalog/catalog.ts';
import { useApi, usePaged } from '../../../platform/queries.ts';
import { readDraft, saveDraft } from '../../../platform/storage/drafts.ts';
import emptySearch from '../../../ui/art/empty-search.svg';
import { Button, buttonStyle } from '../../../ui/Button.tsx';
import { Dialog, SheetFoot } from '../../../ui/Dialog.tsx';
import { Choice } from '../../../ui/forms/Choice.tsx';
import { SearchField } from '../../../ui/forms/SearchField.tsx';
import { Empty, PagedList } from '../../../ui/States.tsx';
import { Money } from '../../../ui/Text.tsx';
import { ProductPhoto } from '../ProductPhoto.tsx';
import { useShopTexts } from '../texts.ts';
import { type Picked, PickedQuantity, toPicked } from './PickedQuantity.tsx';
import { useMaterialsTexts } from './texts.ts';

/** A plumber wants plumbing every time. */
const LAST_CATEGORY = 'materials-category';

interface Props {
  picked: Picked[];
  onChange: (picked: Picked[]) => void;
}

export function ProductPicker({ onClose, ...props }: Props & { onClose: () => void }) {
  const t = useMaterialsTexts();
  const shop = useShopTexts();
  const [q, setQ] = useState('');
  const [categoryId, setCategoryId] = useState(() => readDraft<{ id: number }>(LAST_CATEGORY).id);
  const categories = useApi('GET /api/categories', {}).data?.filter(({ productCount }) => productCount > 0);
  const products = usePaged('GET /api/products', {
    query: { q, categoryId: q ? undefined : categoryId, inStock: true },
  });

  function choose(id: number): void {
    setQ('');
    setCategoryId(id);
    saveDraft(LAST_CATEGORY, { id });
  }

  return (
    <Dialog title={t('pickMaterials')} isWide onClose={onClose}>
      <SearchField label={shop('search')} value={q} onSearch={setQ} />
      <div role="radiogroup" aria-label={shop('categories')} className="-mx-4 flex gap-2 overflow-x-auto px-4 py-1">
        {categories?.map(({ id, name, image }) => (
          <Choice
            key={id}
            name="category"
            checked={!q && id === categoryId}
            onChange={() => choose(id)}
            className="w-21 flex-none flex-col flex-nowrap! justify-start! gap-1 text-xs!"
          >
            <ProductPhoto url={image} sizes="48px" className="size-12" />
            {name}
          </Choice>
        ))}
      </div>
      <div className="min-h-[55dvh]">
        <PagedList
          query={products}
          shape="h-56 rounded-card"
          className="grid grid-cols-2 gap-2 md:grid-cols-5"
          empty={<Empty picture={emptySearch} title={shop('nothingFound')} />}
        >
          {(product) => <Tile key={product.id} product={product} {...props} />}
        </PagedList>
      </div>
      <SheetFoot>
        <Button icon={Check} onClick={onClose}>
          {t('picked', { lines: props.picked.length })}
        </Button>
      </SheetFoot>
    </Dialog>
  );
}

function Tile({ product, picked, onChange }: Props & { product: Product }) {
  const t = useMaterialsTexts();
  const { id: productId, name, price } = product;
  const image = product.coverImage[0] ?? null;
  const line = picked.find((one) => one.productId === productId);
  const add = () => onChange([...picked, toPicked(product, product.minQuantity)]);

  return (
    <li className="relative flex flex-col gap-1 card p-2">
      <ProductPhoto url={image} sizes="140px" className="w-full" />
      <bdi className="line-clamp-2 flex-1 text-sm font-bold">{name}</bdi>
      <Money amount={price} className="text-base" />
      {line ? (
        <PickedQuantity line={line} picked={picked} onChange={onChange} />
      ) : (
        <button
          type="button"
          aria-label={t('addNamed', { name })}
          onClick={add}
          className={buttonStyle('outline', 'covers-card')}
        >
          <Plus size={22} />
        </button>
      )}
    </li>
  );
}
