import { Truck } from 'lucide-react';
import type { Quote } from '../../../contract/api/cart/cart.ts';
import { defineTexts } from '../../i18n/define-texts.ts';
import { useFormat } from '../../i18n/format.ts';
import { Fact } from '../../ui/Text.tsx';

const useTexts = defineTexts({
  more: { ar: 'ضيف بـ {{amount}} كمان والتوصيل ببلاش.', en: 'Add {{amount}} more for free delivery.' },
  exceptLoad: { ar: 'الوزن وطلوع السلم بحسابهم.', en: 'Weight and stairs are still paid for.' },
});

export function FreeDeliveryHint({ quote: { leftToFreeDelivery, weightFee, isHeavy } }: { quote: Quote }) {
  const t = useTexts();
  const format = useFormat();
  if (!leftToFreeDelivery) return null;
  return (
    <Fact icon={Truck}>
      {t('more', { amount: format.pounds(leftToFreeDelivery) })} {(weightFee > 0 || isHeavy) && t('exceptLoad')}
    </Fact>
  );
}
