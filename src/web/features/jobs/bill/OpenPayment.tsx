import { Banknote, Check, Undo2, X } from 'lucide-react';
import type { JobPayment } from '../../../../contract/api/jobs/bill.ts';
import { mayAnswer } from '../../../../contract/rules/lifecycles/job.ts';
import { type Relation } from '../../../../contract/rules/lifecycles/lifecycle.ts';
import { useCommonTexts } from '../../../i18n/common.ts';
import { useFormat } from '../../../i18n/format.ts';
import { api } from '../../../platform/api.ts';
import { sendOnce } from '../../../platform/once.ts';
import { ConfirmSheet, Opens } from '../../../platform/sheets/Sheets.tsx';
import { Notice } from '../../../ui/Notice.tsx';
import { MoveButton } from '../MoveButton.tsx';
import { shown } from '../moves.ts';
import { useBillTexts } from './texts.ts';

interface Props {
  payment: JobPayment;
  relation: Relation;
  note?: string;
}

/** A record of money, while it waits for its answer. */
export function OpenPayment({ payment, relation, note }: Props) {
  const t = useBillTexts();
  const common = useCommonTexts();
  const format = useFormat();
  const { id, status, amount, method, isDeposit, createdAt } = payment;
  if (status !== 'recorded' || relation === 'admin') return null;

  const params = { id };
  const isOwn = mayAnswer('withdrawn', payment, relation === 'owner');
  const confirm = () =>
    sendOnce(`confirm-payment:${id}`, (idempotencyKey) =>
      api('POST /api/job-payments/{id}/confirm', { params }, { idempotencyKey }),
    );
  const actions = isOwn ? (
    <MoveButton
      variant="outline"
      icon={Undo2}
      run={() => api('POST /api/job-payments/{id}/withdraw', { params }).then(shown)}
      done={t('takenBack')}
    >
      {t('takeBack')}
    </MoveButton>
  ) : (
    <>
      <MoveButton icon={Check} className="px-2!" run={() => confirm().then(shown)} done={t('answered')}>
        {t('yes')}
      </MoveButton>
      <Opens variant="outline" icon={X} className="px-1! text-sm" label={t('no')}>
        {(close) => (
          <ConfirmSheet
            title={t('disputeAsk')}
            note={t('disputeNote')}
            confirm={t('disputeIt')}
            isDangerous
            done={t('answered')}
            run={() => api('POST /api/job-payments/{id}/dispute', { params }).then(shown)}
            onClose={close}
          />
        )}
      </Opens>
    </>
  );
  const title = isOwn
    ? `${t(isDeposit ? 'deposit' : 'payment')} ${format.pounds(amount)}: ${t('recorded')}`
    : t(relation === 'owner' ? 'didYouPay' : 'didYouGet', { amount: format.pounds(amount) });

  return (
    <Notice tone={isOwn ? 'plain' : 'waiting'} icon={Banknote} title={title} actions={actions}>
      <p>{format.list([common(method), format.moment(createdAt)])}</p>
      {note && <p>{note}</p>}
    </Notice>
  );
}
