import { Store, Truck } from 'lucide-react';
import type { ComponentProps } from 'react';
import { defineTexts } from '../../i18n/define-texts.ts';
import { Choice, ChoiceGroup } from '../../ui/forms/Choice.tsx';

const useTexts = defineTexts({
  how: { ar: 'هتستلم إزاي؟', en: 'How will you get it?' },
  delivery: { ar: 'توصيل', en: 'Delivery' },
  pickUp: { ar: 'من المحل', en: 'Pick-up' },
});

export function HandoverChoice(input: ComponentProps<typeof Choice>) {
  const t = useTexts();
  return (
    <ChoiceGroup label={t('how')} isLabelHidden className="grid-cols-2">
      <Choice value="delivery" {...input}>
        <Truck size={20} />
        {t('delivery')}
      </Choice>
      <Choice value="pickUp" {...input}>
        <Store size={20} />
        {t('pickUp')}
      </Choice>
    </ChoiceGroup>
  );
}
