import { Check, Landmark } from 'lucide-react';
import type { CommissionReceipt } from '../../../../contract/api/commission/commission.ts';
import { useFormat } from '../../../i18n/format.ts';
import { api } from '../../../platform/api.ts';
import { useApiForm, useRules } from '../../../platform/forms.ts';
import { sendOnce } from '../../../platform/once.ts';
import { Opens, ReasonSheet } from '../../../platform/sheets/Sheets.tsx';
import { Button } from '../../../ui/Button.tsx';
import { Dialog } from '../../../ui/Dialog.tsx';
import { NumberField } from '../../../ui/forms/Field.tsx';
import { Form } from '../../../ui/forms/Form.tsx';
import { Failure, Notice } from '../../../ui/Notice.tsx';
import { UserText } from '../../../ui/Text.tsx';
import { useFinanceTexts } from './texts.ts';

export function ReceiptReview({ receipt, owed }: { receipt: CommissionReceipt; owed: number }) {
  const t = useFinanceTexts();
  const format = useFormat();
  const { id, amount, url, status, reason, createdAt } = receipt;
  const values = { amount: format.pounds(amount) };
  if (status === 'refused')
    return (
      <Notice tone="plain">
        {t('wasRefused', values)} <UserText>{reason ?? ''}</UserText>
      </Notice>
    );

  const actions = (
    <>
      {owed > 0 && (
        <Opens label={t('confirm')}>
          {(close) => <ArrivalSheet id={id} amount={Math.min(amount, owed)} onClose={close} />}
        </Opens>
      )}
      <Opens variant="outline" label={t('refuse')}>
        {(close) => (
          <ReasonSheet
            title={t('refuse')}
            confirm={t('refuse')}
            isDangerous
            phrases={[t('notArrived'), t('unreadable'), t('recordedBefore')]}
            draft={`commission-receipt:${id}`}
            run={(typed) =>
              api('POST /api/admin/commission-receipts/{id}/refuse', { params: { id }, body: { reason: typed } })
            }
            done={t('refused')}
            onClose={close}
          />
        )}
      </Opens>
    </>
  );
  return (
    <Notice tone="waiting" icon={Landmark} title={t('saysPaid', values)} actions={actions}>
      {format.moment(createdAt)}. {t(amount > owed ? 'moreThanOwed' : 'checkAccount')}
      <a href={url} target="_blank" rel="noreferrer" className="mt-2 block w-fit rounded-control">
        <img src={url} alt={t('receipt')} className="h-72 rounded-control border object-contain" />
      </a>
    </Notice>
  );
}

function ArrivalSheet({ id, amount, onClose }: { id: number; amount: number; onClose: () => void }) {
  const t = useFinanceTexts();
  const rules = useRules();
  const { field, props, failure, isPending } = useApiForm({
    initial: { amount: String(amount) },
    send: (body) =>
      sendOnce(`confirm-commission:${id}`, (idempotencyKey) =>
        api('POST /api/admin/commission-receipts/{id}/confirm', { params: { id }, body }, { idempotencyKey }),
      ),
    done: t('recorded'),
    onDone: onClose,
  });
  return (
    <Dialog title={t('confirm')} onClose={onClose}>
      <Form {...props}>
        <NumberField label={t('arrived')} hint={t('checkAccount')} {...field('amount', rules.required)} />
        <Failure>{failure}</Failure>
        <Button type="submit" icon={Check} isBusy={isPending}>
          {t('confirm')}
        </Button>
      </Form>
    </Dialog>
  );
}
