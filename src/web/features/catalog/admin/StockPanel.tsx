import { Link } from 'react-router';
import type { StockedProduct, StockMove } from '../../../../contract/api/catalog/admin.ts';
import { paths } from '../../../../contract/rules/paths.ts';
import { formatQuantity } from '../../../../contract/rules/shop/quantity-texts.ts';
import { addQuantities } from '../../../../contract/rules/shop/quantity.ts';
import { useCommonTexts } from '../../../i18n/common.ts';
import { useFormat } from '../../../i18n/format.ts';
import { api } from '../../../platform/api.ts';
import { useEditForm } from '../../../platform/editing/edit-form.ts';
import { EditNotice } from '../../../platform/editing/EditNotice.tsx';
import { useRules } from '../../../platform/forms.ts';
import { usePaged } from '../../../platform/queries.ts';
import { Button } from '../../../ui/Button.tsx';
import { NumberField, TextField } from '../../../ui/forms/Field.tsx';
import { Form } from '../../../ui/forms/Form.tsx';
import { Failure, Notice } from '../../../ui/Notice.tsx';
import { Section } from '../../../ui/Page.tsx';
import { PagedList } from '../../../ui/States.tsx';
import { UserText } from '../../../ui/Text.tsx';
import { Counts } from './Counts.tsx';
import { useCatalogAdminTexts } from './texts.ts';
import { useUnitTexts } from './units/texts.ts';

const MOVES_SHOWN = 6;

export function StockPanel({ product }: { product: StockedProduct }) {
  const { id, onShelf, held, availableQuantity } = product;
  const t = useCatalogAdminTexts();
  const units = useUnitTexts();
  const remainder = addQuantities(onShelf, -held, -availableQuantity);
  const common = useCommonTexts();
  const rules = useRules();
  const moves = usePaged('GET /api/admin/products/{id}/ledger', { params: { id }, query: { pageSize: MOVES_SHOWN } });
  const { field, unsaved, props, failure, isPending } = useEditForm({
    draft: `stock:${id}`,
    stored: product,
    valuesOf: (stocked) => ({ onShelf: String(stocked.onShelf), note: '' }),
    save: ({ seen }, _stored, count) =>
      api('PUT /api/admin/products/{id}/stock', { params: { id }, body: { ...count, seen: { onShelf, ...seen } } }),
    done: common('saved'),
  });

  return (
    <Section
      title={t('stock')}
      aside={<span className="text-sm text-muted">{product.unitName}</span>}
      className="card p-4"
    >
      <Counts counts={{ [t('onShelf')]: onShelf, [t('held')]: held, [t('available')]: availableQuantity }} />
      {held > onShelf && <Notice tone="danger">{t('short', { short: addQuantities(held, -onShelf) })}</Notice>}
      {remainder > 0 && (
        <Notice tone="waiting">
          {units('remainder', { remainder: formatQuantity(remainder, product), step: product.quantityStep })}
        </Notice>
      )}
      <Form {...props} className="gap-3!">
        <EditNotice unsaved={unsaved} labels={{ onShelf: t('count'), note: t('note') }} />
        <NumberField label={t('count')} hint={t('countHint')} {...field('onShelf', rules.required)} />
        <TextField label={t('note')} isOptional autoComplete="off" {...field('note')} />
        <Failure>{failure}</Failure>
        <Button type="submit" variant="tint" isBusy={isPending}>
          {t('saveCount')}
        </Button>
      </Form>
      <h3 className="mt-2">{t('ledger')}</h3>
      <PagedList query={moves} shape="h-12 rounded-control" className="grid grid-cols-1 divide-y" empty={null}>
        {(move) => <Move key={move.id} move={move} />}
      </PagedList>
    </Section>
  );
}

function Move({ move }: { move: StockMove }) {
  const t = useCatalogAdminTexts();
  const format = useFormat();
  const { reason, orderId, note, at } = move;
  return (
    <li className="flex items-center justify-between gap-3 py-2 text-sm">
      <div className="min-w-0">
        {orderId ? (
          <Link to={paths.admin.orders(orderId)} className="font-bold text-petrol-700">
            {t(reason, { id: orderId })}
          </Link>
        ) : (
          <p className="font-bold">{t(reason)}</p>
        )}
        <p className="text-xs text-muted">{format.moment(at)}</p>
        {note && <UserText>{note}</UserText>}
      </div>
      <div className="flex-none text-end">
        {(['shelfChange', 'heldChange'] as const).map(
          (column) =>
            move[column] !== 0 && (
              <p key={column}>
                <span className="text-xs text-muted">{t(column)}</span>{' '}
                <bdi dir="ltr" className="font-bold">
                  {move[column].toLocaleString('en', { signDisplay: 'always' })}
                </bdi>
              </p>
            ),
        )}
      </div>
    </li>
  );
}
