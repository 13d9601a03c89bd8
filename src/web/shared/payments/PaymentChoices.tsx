import { Banknote, CreditCard, Landmark } from 'lucide-react';
import type { ComponentProps } from 'react';
import { paymentMethods } from '../../../contract/rules/money.ts';
import { useControlTexts } from '../../i18n/controls.ts';
import { Choice, ChoiceGroup } from '../../ui/forms/Choice.tsx';
import { LabourMethod } from './LabourMethod.tsx';

const icons = { cash: Banknote, creditCard: CreditCard, bankTransfer: Landmark };

interface Props extends ComponentProps<'input'> {
  /** False for money that passes between a worker and the operator. */
  isForLabour?: boolean;
  label?: string;
  error?: string;
}

export function PaymentChoices({ isForLabour = true, label, error, ...input }: Props) {
  const t = useControlTexts();
  return (
    <ChoiceGroup label={label ?? t('howToPay')} error={error} className="auto-cols-fr grid-flow-col">
      {paymentMethods.map((method) => {
        const Icon = icons[method];
        return (
          <Choice key={method} value={method} className="min-h-16! flex-col" {...input}>
            <Icon size={22} />
            {isForLabour ? <LabourMethod method={method} /> : t(method)}
          </Choice>
        );
      })}
    </ChoiceGroup>
  );
}
