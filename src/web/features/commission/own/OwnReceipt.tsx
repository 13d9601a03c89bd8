import { Undo2 } from 'lucide-react';
import type { CommissionReceipt } from '../../../../contract/api/commission/commission.ts';
import { useFormat } from '../../../i18n/format.ts';
import { api } from '../../../platform/api.ts';
import { ConfirmSheet, Opens } from '../../../platform/sheets/Sheets.tsx';
import { Notice } from '../../../ui/Notice.tsx';
import { UserText } from '../../../ui/Text.tsx';
import { ReceiptButton } from '../ReceiptButton.tsx';
import { useCommissionTexts } from '../texts.ts';

export function OwnReceipt({ receipt: { id, amount, url, status, reason } }: { receipt: CommissionReceipt }) {
  const t = useCommissionTexts();
  const values = { amount: useFormat().pounds(amount) };
  if (status === 'refused')
    return (
      <Notice tone="danger" title={t('receiptRefused', values)}>
        <p className="font-bold">
          <UserText>{reason ?? ''}</UserText>
        </p>
        {t('notTwice')}
      </Notice>
    );

  const actions = (
    <>
      <ReceiptButton url={url} variant="outline" />
      <Opens variant="outline" icon={Undo2} label={t('withdraw')}>
        {(close) => (
          <ConfirmSheet
            title={t('withdrawAsk')}
            note={t('withdrawNote')}
            confirm={t('withdraw')}
            isDangerous
            run={() => api('DELETE /api/Account/statement/receipts/{id}', { params: { id } })}
            done={t('withdrawn')}
            onClose={close}
          />
        )}
      </Opens>
    </>
  );
  return (
    <Notice tone="waiting" title={t('receiptPending', values)} actions={actions}>
      {t('receiptPendingHow')}
    </Notice>
  );
}
