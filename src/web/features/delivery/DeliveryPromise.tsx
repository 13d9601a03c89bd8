import { Truck } from 'lucide-react';
import { useState } from 'react';
import type { Product } from '../../../contract/api/catalog/catalog.ts';
import { priceMaterials } from '../../../contract/rules/shop/price-materials.ts';
import { obstacleToBuying } from '../../../contract/rules/shop/product-rules.ts';
import { formatQuantity } from '../../../contract/rules/shop/quantity-texts.ts';
import { defineTexts } from '../../i18n/define-texts.ts';
import { useFormat } from '../../i18n/format.ts';
import { useApi } from '../../platform/queries.ts';
import { laterSheet } from '../../platform/sheets/later-sheet.tsx';
import { useSlotChoice } from '../../shared/delivery/slot-choice.ts';
import { useSlotWords } from '../../shared/delivery/slot-words.ts';
import { Button } from '../../ui/Button.tsx';
import { useBuyerPlace } from './buyer-place.ts';

const DistrictSheet = laterSheet(
  async () => (await import('../../shared/places/picker/DistrictSheet.tsx')).DistrictSheet,
);

const useTexts = defineTexts({
  arrives: { ar: 'يوصلك {{slot}}', en: 'Arrives {{slot}}' },
  delivery: { ar: 'التوصيل', en: 'Delivery' },
  feeTo: { ar: '{{fee}} لحد {{place}}', en: '{{fee}} to {{place}}' },
  freeTo: { ar: 'ببلاش لحد {{place}}', en: 'free to {{place}}' },
  forQuantity: { ar: 'لـ {{quantity}}', en: 'for {{quantity}}' },
  stairs: { ar: 'والطلوع بالسلم عليه حساب', en: 'and stairs cost extra' },
  freeFrom: { ar: 'ببلاش لو طلبك {{amount}} أو أكتر', en: 'free on orders of {{amount}} or more' },
  where: { ar: 'اعرف التوصيل إمتى وبكام', en: 'See when it arrives, and for how much' },
  choose: { ar: 'اختار منطقتك', en: 'Choose your area' },
  change: { ar: 'غيّر', en: 'Change' },
  changePlace: { ar: 'غيّر منطقة التوصيل', en: 'Change the delivery area' },
});

/** When an order of this product alone would come, and for how much: for what is in the cart, or else the least sold. */
export function DeliveryPromise({ product, inCart }: { product: Product; inCart: number | undefined }) {
  const t = useTexts();
  const format = useFormat();
  const words = useSlotWords();
  const [isChoosing, setChoosing] = useState(false);
  const { place, isLoading, choose } = useBuyerPlace();
  const { state, districtId } = place ?? {};
  const slots = useSlotChoice(place && { state }, '');
  const tariff = useApi('GET /api/delivery/tariff', { query: { state, districtId } }, { enabled: place !== undefined });
  const quantity = inCart || product.minQuantity;
  if (obstacleToBuying({ ...product, isListed: true }, quantity)) return null;

  function describe(): [promise: string, details: string[]] {
    if (!place || !tariff.data) return [t('where'), []];
    const { stepFee, freeFrom } = tariff.data;
    const fee = priceMaterials([{ ...product, quantity }], { tariff: tariff.data, alongKg: null });
    const cost = t(fee.shippingFee > 0 ? 'feeTo' : 'freeTo', {
      fee: format.pounds(fee.shippingFee),
      place: place.name,
    });
    const details = [
      stepFee > 0 && fee.weightKg > 0 && t('forQuantity', { quantity: formatQuantity(quantity, product) }),
      fee.isHeavy && t('stairs'),
      // Only the base fee is ever waived.
      freeFrom !== null && fee.baseFee > 0 && fee.weightFee === 0 && t('freeFrom', { amount: format.pounds(freeFrom) }),
    ];
    const promise = slots.slot
      ? format.list([t('arrives', { slot: words.inSentence(slots.slot) }), cost])
      : `${t('delivery')} ${cost}`;
    return [promise, details.filter((detail) => detail !== false)];
  }

  if (isLoading || tariff.isLoading || slots.isLoading) return <div className="h-16 rounded-card bg-sand-100" />;
  const [promise, details] = describe();
  return (
    <div className="flex min-h-16 items-center gap-2.5 card py-1.5 ps-3 pe-1 text-sm leading-snug">
      <Truck size={22} className="mirrored text-petrol-700" />
      <p className="min-w-0 flex-1">
        <b>{promise}</b>
        <span className="block text-xs text-muted">{format.list(details)}</span>
      </p>
      <Button
        variant="quiet"
        aria-haspopup="dialog"
        aria-label={place && t('changePlace')}
        onClick={() => setChoosing(true)}
        className="flex-none px-3!"
      >
        {t(place ? 'change' : 'choose')}
      </Button>
      {isChoosing && (
        <DistrictSheet
          title={t('choose')}
          chosenId={districtId}
          firstCity={state}
          onPick={(district) => {
            setChoosing(false);
            choose(district);
          }}
          onClose={() => setChoosing(false)}
        />
      )}
    </div>
  );
}
