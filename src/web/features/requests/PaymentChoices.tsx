import { Banknote, CreditCard, Landmark } from 'lucide-react';
import type { ComponentProps } from 'react';
import { paymentMethods } from '../../../contract/money.ts';
import { useRequestTexts } from '../../i18n/requests.ts';
import { Choice, ChoiceGroup } from '../../ui/Choice.tsx';

const icons = { cash: Banknote, creditCard: CreditCard, bankTransfer: Landmark };

export function PaymentChoices({ error, ...input }: ComponentProps<'input'> & { error?: string }) {
  const t = useRequestTexts();
  return (
    <ChoiceGroup label={t('howToPay')} error={error} className="grid-cols-3">
      {paymentMethods.map((method) => {
        const Icon = icons[method];
        return (
          <Choice key={method} value={method} className="min-h-16! flex-col" {...input}>
            <Icon size={22} />
            {t(method)}
          </Choice>
        );
      })}
    </ChoiceGroup>
  );
}
