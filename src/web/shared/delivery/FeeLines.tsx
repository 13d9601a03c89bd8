import { defineTexts } from '../../i18n/define-texts.ts';
import { useFormat } from '../../i18n/format.ts';
import { Row } from '../../ui/Text.tsx';

export interface Fee {
  /** Null until the place is known. */
  shippingFee: number | null;
  baseFee: number;
  weightFee: number;
  carryingFee: number;
  weightKg: number;
  isPickUp?: boolean;
  travelsWith?: number | null;
}

const useTexts = defineTexts({
  shipping: { ar: 'التوصيل', en: 'Shipping' },
  pickUp: { ar: 'استلام من المحل', en: 'Pick-up' },
  byAddress: { ar: 'حسب العنوان', en: 'By address' },
  free: { ar: 'مجاني', en: 'Free' },
  along: { ar: 'مع طلب رقم {{id}}', en: 'With order {{id}}' },
  weight: { ar: 'الوزن ({{kg}} كجم)', en: 'Weight ({{kg}} kg)' },
  carrying: { ar: 'طلوع السلم', en: 'Carrying up' },
});

/** The parts of a delivery's fee, as lines of a `<dl>`. */
export function FeeLines({ shippingFee, baseFee, weightFee, carryingFee, weightKg, isPickUp, travelsWith }: Fee) {
  const t = useTexts();
  const format = useFormat();
  const unpriced = shippingFee === null ? t('byAddress') : travelsWith ? t('along', { id: travelsWith }) : t('free');
  return (
    <>
      <Row label={t(isPickUp ? 'pickUp' : 'shipping')}>{baseFee > 0 ? format.pounds(baseFee) : unpriced}</Row>
      {weightFee > 0 && (
        <Row label={t('weight', { kg: weightKg.toLocaleString('en') })}>{format.pounds(weightFee)}</Row>
      )}
      {carryingFee > 0 && <Row label={t('carrying')}>{format.pounds(carryingFee)}</Row>}
    </>
  );
}
