import { Check, HandCoins, Undo2 } from 'lucide-react';
import type { Balance } from '../../../contract/api/commission/commission.ts';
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
          <BalanceCard title={t('owed')} balance={balance}>
            {balance.owed > 0 && (
              <Opens icon={HandCoins} label={t('record')}>
                {(close) => <SettlementSheet balance={balance} onClose={close} />}
              </Opens>
            )}
          </BalanceCard>
          <StatementLines query={lines} actionOf={(id) => <VoidButton id={id} />} />
        </div>
      )}
    </Loaded>
  );
}

function SettlementSheet({ balance: { userId, owed }, onClose }: { balance: Balance; onClose: () => void }) {
  const t = useCommissionTexts();
  const rules = useRules();
  const draft = `settlement:${userId}`;
  const { field, props, failure, isPending } = useApiForm({
    initial: { amount: String(owed), method: 'bankTransfer', note: '' },
    draft,
    send: (body) =>
      sendOnce(draft, (idempotencyKey) =>
        api('POST /api/admin/statements/{userId}/settlements', { params: { userId }, body }, { idempotencyKey }),
      ),
    done: t('recorded'),
    onDone: onClose,
  });
  return (
    <Dialog title={t('record')} onClose={onClose}>
      <Form {...props}>
        <NumberField label={t('amount')} {...field('amount', rules.required)} />
        <PaymentChoices isForLabour={false} label={t('method')} {...field('method')} />
        <TextField label={t('note')} isOptional {...field('note')} />
        <Failure>{failure}</Failure>
        <Button type="submit" icon={Check} isBusy={isPending}>
          {t('record')}
        </Button>
      </Form>
    </Dialog>
  );
}

function VoidButton({ id }: { id: number }) {
  const t = useCommissionTexts();
  return (
    <Opens variant="quietDanger" icon={Undo2} label={t('void')} className="-ms-2 -mb-2 px-2! text-sm">
      {(close) => (
        <ReasonSheet
          title={t('void')}
          note={t('voidNote')}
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
