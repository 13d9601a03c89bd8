import { Check, HandCoins, Undo2 } from 'lucide-react';
import { paths } from '../../../contract/rules/paths.ts';
import { api } from '../../platform/api.ts';
import { useApiForm, useRules } from '../../platform/forms.ts';
import { sendOnce } from '../../platform/once.ts';
import { useApi, usePaged } from '../../platform/queries.ts';
import { Opens, ReasonSheet } from '../../platform/sheets/Sheets.tsx';
import { DetailHeader } from '../../shared/console/Queue.tsx';
import { PaymentChoices } from '../../shared/payments/PaymentChoices.tsx';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { NumberField, TextField } from '../../ui/forms/Field.tsx';
import { Form } from '../../ui/forms/Form.tsx';
import { Failure } from '../../ui/Notice.tsx';
import { Loaded } from '../../ui/States.tsx';
import { Phone } from '../../ui/Text.tsx';
import { BalanceCard, StatementLines } from './Statement.tsx';
import { useCommissionTexts } from './texts.ts';

export function StatementReview({ userId }: { userId: string }) {
  const t = useCommissionTexts();
  const params = { userId };
  const lines = usePaged('GET /api/admin/statements/{userId}/lines', { params });
  return (
    <Loaded query={useApi('GET /api/admin/statements/{userId}', { params })}>
      {(balance) => (
        <div className="flex max-w-2xl flex-col gap-4">
          <DetailHeader back={paths.admin.statements()} title={balance.name}>
            {balance.phone && <Phone>{balance.phone}</Phone>}
          </DetailHeader>
          <BalanceCard title={t(balance.payable > 0 ? 'toWorker' : 'owed')} balance={balance}>
            {balance.owed > 0 && (
              <Opens icon={HandCoins} label={t('record')}>
                {(close) => <PaymentSheet kind="settlement" userId={userId} due={balance.owed} onClose={close} />}
              </Opens>
            )}
            {balance.payable > 0 && (
              <Opens icon={HandCoins} label={t('recordPayout')}>
                {(close) => <PaymentSheet kind="payout" userId={userId} due={balance.payable} onClose={close} />}
              </Opens>
            )}
          </BalanceCard>
          <StatementLines query={lines} actionOf={(id, isPayout) => <VoidButton id={id} isPayout={isPayout} />} />
        </div>
      )}
    </Loaded>
  );
}

interface PaymentProps {
  /** The worker pays a settlement, and the site a payout. */
  kind: 'settlement' | 'payout';
  userId: string;
  due: number;
  onClose: () => void;
}

function PaymentSheet({ kind, userId, due, onClose }: PaymentProps) {
  const t = useCommissionTexts();
  const title = t(kind === 'payout' ? 'recordPayout' : 'record');
  const rules = useRules();
  const draft = `${kind}:${userId}`;
  const { field, props, failure, isPending } = useApiForm({
    initial: { amount: String(due), method: 'bankTransfer', note: '' },
    draft,
    send: (body) =>
      sendOnce(draft, (idempotencyKey) =>
        api(`POST /api/admin/statements/{userId}/${kind}s`, { params: { userId }, body }, { idempotencyKey }),
      ),
    done: t(kind === 'payout' ? 'payoutRecorded' : 'recorded'),
    onDone: onClose,
  });
  return (
    <Dialog title={title} onClose={onClose}>
      <Form {...props}>
        <NumberField label={t('amount')} {...field('amount', rules.required)} />
        <PaymentChoices isForLabour={false} label={t('method')} {...field('method')} />
        <TextField label={t('note')} isOptional {...field('note')} />
        <Failure>{failure}</Failure>
        <Button type="submit" icon={Check} isBusy={isPending}>
          {title}
        </Button>
      </Form>
    </Dialog>
  );
}

function VoidButton({ id, isPayout }: { id: number; isPayout: boolean }) {
  const t = useCommissionTexts();
  return (
    <Opens variant="quietDanger" icon={Undo2} label={t('void')} className="-ms-2 -mb-2 px-2! text-sm">
      {(close) => (
        <ReasonSheet
          title={t('void')}
          note={t(isPayout ? 'voidPayoutNote' : 'voidNote')}
          confirm={t('void')}
          isDangerous
          draft={`void:${id}`}
          run={(reason) => api('POST /api/admin/settlements/{id}/void', { params: { id }, body: { reason } })}
          done={t('voided')}
          onClose={close}
        />
      )}
    </Opens>
  );
}
