import { Check } from 'lucide-react';
import { useWatch } from 'react-hook-form';
import type { MoneyRecord } from '../../../../contract/api/jobs/bill.ts';
import type { Party } from '../../../../contract/rules/lifecycles/job.ts';
import { lookalikesOf } from '../../../../contract/rules/lifecycles/job-payment.ts';
import { parsePounds, type PaymentMethod } from '../../../../contract/rules/money.ts';
import { useFormat } from '../../../i18n/format.ts';
import { api } from '../../../platform/api.ts';
import { useApiForm, useRules } from '../../../platform/forms.ts';
import { sendOnce } from '../../../platform/once.ts';
import { PaymentChoices } from '../../../shared/payments/PaymentChoices.tsx';
import { Button } from '../../../ui/Button.tsx';
import { Dialog, SheetFoot } from '../../../ui/Dialog.tsx';
import { Form } from '../../../ui/forms/Form.tsx';
import { PriceField } from '../../../ui/forms/PriceField.tsx';
import { Failure, Notice } from '../../../ui/Notice.tsx';
import { useBillTexts } from '../bill/texts.ts';
import { MoveButton } from '../MoveButton.tsx';
import { shown } from '../shown.ts';
import { confirmRecord } from './money.ts';
import { usePaymentTexts } from './texts.ts';

const routes = { payment: 'POST /api/requests/{id}/payments', return: 'POST /api/job-payments/{id}/return' } as const;

interface Props {
  kind: keyof typeof routes;
  /** Of the request that is paid for, or of the payment that is returned. */
  id: number;
  title: string;
  party: Party;
  method: PaymentMethod;
  /** The earlier records of this kind. */
  records: MoneyRecord[];
  left: number;
  /** The amount to start with, if not all that is left. Null starts blank. */
  suggested?: number | null;
  onClose: () => void;
}

export function PaymentSheet({ kind, id, title, party, method, records, left, suggested = left, onClose }: Props) {
  const t = usePaymentTexts();
  const billTexts = useBillTexts();
  const format = useFormat();
  const rules = useRules();
  // With what is left in its name, so that a record whose answer was lost cannot pass for the next.
  const draft = `${kind}:${id}:${left}`;
  const { form, field, set, props, failure, isPending } = useApiForm({
    initial: { amount: String(suggested ?? ''), method },
    draft,
    send: (body) =>
      sendOnce(draft, (idempotencyKey) => api(routes[kind], { params: { id }, body }, { idempotencyKey })).then(shown),
    done: t('recordSent'),
    onDone: onClose,
  });
  const amount = useWatch({ control: form.control, name: 'amount' });
  const [lookalike] = lookalikesOf({ recordedBy: party, amount: parsePounds(amount) ?? 0 }, records);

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
        <PaymentChoices label={billTexts('method')} {...field('method')} />
        <Failure>{failure}</Failure>
        <SheetFoot>
          {lookalike && (
            <Notice tone="waiting">
              {t('theyRecorded', { amount: format.pounds(lookalike.amount), when: format.moment(lookalike.createdAt) })}{' '}
              <b>{t('isItSame')}</b> {lookalike.status === 'confirmed' && t('countedAlready')}
            </Notice>
          )}
          {lookalike?.status === 'recorded' && (
            <MoveButton icon={Check} run={() => confirmRecord(lookalike).then(onClose)} done={billTexts('answered')}>
              {t('countOnce')}
            </MoveButton>
          )}
          <Button
            type="submit"
            variant={lookalike ? 'outline' : 'primary'}
            icon={lookalike ? undefined : Check}
            isBusy={isPending}
          >
            {t(lookalike ? 'recordAnother' : 'record')}
          </Button>
        </SheetFoot>
      </Form>
    </Dialog>
  );
}
