import { useQueries } from '@tanstack/react-query';
import type { Wanted } from '../../../../contract/api/cart/cart.ts';
import { mostOf } from '../../../../contract/rules/shop/product-rules.ts';
import { useFormat } from '../../../i18n/format.ts';
import { api, isAbsent } from '../../../platform/api.ts';
import { MaterialsField } from '../../../shared/shop/materials/MaterialsField.tsx';
import { Notice } from '../../../ui/Notice.tsx';
import { useMenuAdminTexts } from './texts.ts';

const ROUTE = 'GET /api/admin/products/{id}';
const unknown = {
  price: 0,
  note: null,
  unitName: '',
  quantityStep: 1,
  minQuantity: 1,
  availableQuantity: 0,
  isListed: false,
};

/** Reads the products of these parts, and gives the way to show each part. A draft may name a deleted product. */
export function usePartLines(parts: Wanted[]) {
  const t = useMenuAdminTexts();
  const ids = [...new Set(parts.map(({ productId }) => productId))];
  const products = useQueries({
    queries: ids.map((id) => ({
      queryKey: [ROUTE, { params: { id } }],
      queryFn: () => api(ROUTE, { params: { id } }),
    })),
  });

  return (part: Wanted) => {
    const { data: product, error } = products[ids.indexOf(part.productId)] ?? {};
    const name = isAbsent(error) ? t('deletedProduct') : (product?.name ?? '…');
    return { ...unknown, ...product, ...part, name, image: product?.coverImage[0] ?? null, isKnown: Boolean(product) };
  };
}

interface Props {
  parts: Wanted[];
  error?: string;
  errorAt: (index: number) => string | undefined;
  onChange: (parts: Wanted[]) => void;
}

/** The products that an item suggests, picked as a worker picks an offer's materials. */
export function PartsField({ parts, error, errorAt, onChange }: Props) {
  const t = useMenuAdminTexts();
  const format = useFormat();
  const lineOf = usePartLines(parts);
  const picked = parts.map(lineOf);
  const unavailable = picked.filter((line) => line.isKnown && mostOf(line) === 0).map(({ name }) => name);

  return (
    <fieldset className="flex min-w-0 flex-col gap-2 card p-4">
      <legend className="float-start text-sm font-bold">{t('parts')}</legend>
      <p className="-mt-1 text-xs text-muted">{t('partsHint')}</p>
      {unavailable.length > 0 && (
        <Notice tone="plain">{t('partsUnavailable', { names: format.list(unavailable) })}</Notice>
      )}
      <MaterialsField
        picked={picked}
        error={error}
        errorAt={errorAt}
        onChange={(lines) =>
          onChange(
            lines
              .map(({ productId, quantity }) => ({ productId, quantity }))
              .toSorted((one, other) => one.productId - other.productId),
          )
        }
      />
    </fieldset>
  );
}
