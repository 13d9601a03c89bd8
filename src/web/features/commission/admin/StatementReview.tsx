import { Check, HandCoins, Undo2 } from 'lucide-react';
import type { Balance } from '../../../../contract/api/commission/commission.ts';
import { paths } from '../../../../contract/rules/paths.ts';
import { now } from '../../../i18n/clock.ts';
import { useFormat } from '../../../i18n/format.ts';
import { api } from '../../../platform/api.ts';
import { useApiForm, useRules } from '../../../platform/forms.ts';
import { sendOnce } from '../../../platform/once.ts';
import { useApi, usePaged } from '../../../platform/queries.ts';
import { Opens, ReasonSheet } from '../../../platform/sheets/Sheets.tsx';
import { useMay } from '../../../shared/console/permissions.ts';
import { DetailHeader } from '../../../shared/console/DetailHeader.tsx';
import { PaymentChoices } from '../../../shared/payments/PaymentChoices.tsx';
import { Button } from '../../../ui/Button.tsx';
import { Dialog } from '../../../ui/Dialog.tsx';
import { NumberField, TextField } from '../../../ui/forms/Field.tsx';
import { Form } from '../../../ui/forms/Form.tsx';
import { Failure, Notice } from '../../../ui/Notice.tsx';
import { Loaded } from '../../../ui/States.tsx';
import { Phone } from '../../../ui/Text.tsx';
import { BalanceCard, StatementLines } from '../Statement.tsx';
import { ReceiptReview } from './ReceiptReview.tsx';
import { useFinanceTexts } from './texts.ts';

export function StatementReview({ userId }: { userId: string }) {
  const t = useFinanceTexts();
  const may = useMay();
  const params = { userId };
  const lines = usePaged('GET /api/admin/statements/{userId}/lines', { params });
  return (
    <Loaded query={useApi('GET /api/admin/statements/{userId}', { params })}>
      {(balance) => (
        <div className="flex max-w-2xl flex-col gap-4">
          <DetailHeader back={paths.admin.statements()} title={balance.name}>
            {balance.phone && <Phone>{balance.phone}</Phone>}
          </DetailHeader>
          <BalanceCard title={t(balance.payable > 0 ? 'toWorker' : 'owed')} statement={balance}>
            <LimitNotice balance={balance} />
            {balance.receipts.map((receipt) => (
              <ReceiptReview key={receipt.id} receipt={receipt} owed={balance.owed} />
            ))}
            {balance.owed > 0 && (
              <Opens variant={balance.awaited > 0 ? 'outline' : 'primary'} icon={HandCoins} label={t('record')}>
                {(close) => <PaymentSheet kind="settlement" userId={userId} due={balance.owed} onClose={close} />}
              </Opens>
            )}
            {balance.payable > 0 && (
              <Opens icon={HandCoins} label={t('recordPayout')}>
                {(close) => <PaymentSheet kind="payout" userId={userId} due={balance.payable} onClose={close} />}
              </Opens>
            )}
          </BalanceCard>
          <StatementLines
            query={lines}
            linkOf={(id) => (may('requests') ? paths.admin.request(id) : undefined)}
            actionOf={(id, isPayout) => <VoidButton id={id} isPayout={isPayout} />}
          />
        </div>
      )}
    </Loaded>
  );
}

function LimitNotice({ balance: { stopsAt, isStopped } }: { balance: Balance }) {
  const t = useFinanceTexts();
  const format = useFormat();
  if (!stopsAt) return null;
  const waits = new Date(stopsAt) > now() ? 'willStop' : 'stopHeld';
  return <Notice tone="danger">{t(isStopped ? 'isStopped' : waits, { when: format.moment(stopsAt) })}</Notice>;
}

interface PaymentProps {
  /** The worker pays a settlement, and the site a payout. */
  kind: 'settlement' | 'payout';
  userId: string;
  due: number;
  onClose: () => void;
}

function PaymentSheet({ kind, userId, due, onClose }: PaymentProps) {
  const t = useFinanceTexts();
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
  const t = useFinanceTexts();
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
