import { Coins } from 'lucide-react';
import { addUp } from '../../../../../contract/rules/money.ts';
import { percent, useFormat } from '../../../../i18n/format.ts';
import { Disclosure } from '../../../../ui/Disclosure.tsx';
import { NumberField } from '../../../../ui/forms/Field.tsx';
import { Row } from '../../../../ui/Text.tsx';
import type { FieldsProps } from './product-values.ts';
import { useProductFormTexts } from './texts.ts';
import { priceIn, salePriceIn } from './typed-prices.ts';

/** The purchase cost, and what is left of each price that a buyer may pay. */
export function MarginFields({ editor: { field, values } }: FieldsProps) {
  const t = useProductFormTexts();
  const format = useFormat();
  const cost = priceIn(values.purchaseCost);

  const prices = [
    { label: t('atListPrice'), price: priceIn(values.costPrice) },
    { label: t('atSalePrice'), price: salePriceIn(values) },
    ...values.quantityPrices.map((tier) => ({ label: t('atQuantity', { ...tier }), price: priceIn(tier.price) })),
  ];
  const margins = prices.flatMap(({ label, price }) => {
    if (!price || !cost) return [];
    const gain = addUp(price, -cost);
    const amount = format.pounds(Math.abs(gain));
    const share = percent(Math.round((1000 * gain) / price) / 10);
    return { label, gain, text: t(gain < 0 ? 'loss' : 'profit', { amount, share }) };
  });
  const [worst] = margins.toSorted((one, other) => one.gain - other.gain);
  const summary = worst && (margins.length > 1 ? t('atWorst', { margin: worst.text }) : worst.text);

  return (
    <Disclosure icon={Coins} title={t('margin')} summary={summary ?? t('none')}>
      <NumberField label={t('purchaseCost')} isOptional hint={t('costHint')} {...field('purchaseCost')} />
      {worst && (
        <dl className="flex flex-col gap-1 rounded-control bg-sand-100 p-3">
          {margins.map(({ label, gain, text }, index) => (
            <Row key={index} label={label}>
              <span className={gain < 0 ? 'text-danger' : 'text-success'}>{text}</span>
            </Row>
          ))}
        </dl>
      )}
    </Disclosure>
  );
}
