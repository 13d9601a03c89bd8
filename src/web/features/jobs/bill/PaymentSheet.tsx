import { Check } from 'lucide-react';
import { useWatch } from 'react-hook-form';
import type { ServiceRequest } from '../../../../contract/api/requests/requests.ts';
import { api } from '../../../platform/api.ts';
import { useApiForm, useRules } from '../../../platform/forms.ts';
import { sendOnce } from '../../../platform/once.ts';
import { PaymentChoices } from '../../../shared/payments/PaymentChoices.tsx';
import { Button } from '../../../ui/Button.tsx';
import { Dialog } from '../../../ui/Dialog.tsx';
import { Form } from '../../../ui/forms/Form.tsx';
import { PriceField } from '../../../ui/forms/PriceField.tsx';
import { Failure } from '../../../ui/Notice.tsx';
import { shown } from '../moves.ts';
import { useBillTexts } from './texts.ts';

export function PaymentSheet({
  request: { id, paymentMethod },
  title,
  left,
  onClose,
}: {
  request: ServiceRequest;
  title: string;
  left: number;
  onClose: () => void;
}) {
  const t = useBillTexts();
  const rules = useRules();
  // With what is left in its name, so that a record whose answer was lost cannot pass for the next.
  const draft = `payment:${id}:${left}`;
  const { form, field, set, props, failure, isPending } = useApiForm({
    initial: { amount: String(left), method: paymentMethod ?? 'cash' },
    draft,
    send: (body) =>
      sendOnce(draft, (idempotencyKey) =>
        api('POST /api/requests/{id}/payments', { params: { id }, body }, { idempotencyKey }),
      ).then(shown),
    done: t('recordSent'),
    onDone: onClose,
  });
  const amount = useWatch({ control: form.control, name: 'amount' });

  return (
    <Dialog title={title} onClose={onClose}>
      <Form {...props}>
        <PriceField
          label={t('amount')}
          hasKeypad
          typed={amount}
          onStep={(next) => set('amount', next)}
          {...field('amount', rules.required)}
        />
        <PaymentChoices label={t('method')} {...field('method')} />
        <Failure>{failure}</Failure>
        <Button type="submit" icon={Check} isBusy={isPending}>
          {t('record')}
        </Button>
      </Form>
    </Dialog>
  );
}
