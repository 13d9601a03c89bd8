import { CirclePlus } from 'lucide-react';
import type { Bill } from '../../../../contract/api/jobs/bill.ts';
import type { ServiceRequest } from '../../../../contract/api/requests/requests.ts';
import { isLive } from '../../../../contract/rules/lifecycles/job-payment.ts';
import { laterSheet } from '../../../platform/sheets/later-sheet.tsx';
import { Opens } from '../../../platform/sheets/Sheets.tsx';
import { can } from '../moves.ts';
import { MistakeButton, PaymentButton } from '../payments/PaymentButtons.tsx';
import { useBillTexts } from './texts.ts';

const ExtraSheet = laterSheet(async () => (await import('./ExtraSheet.tsx')).ExtraSheet);

interface Props {
  request: ServiceRequest;
  bill: Bill;
}

export function BillActions({ request, bill }: Props) {
  const t = useBillTexts();
  return (
    <>
      {can('askExtra', request) && (
        <Opens variant="tint" icon={CirclePlus} label={t('askExtra')}>
          {(close) => <ExtraSheet request={request} onClose={close} />}
        </Opens>
      )}
      {can('recordPayment', request) && (
        <>
          <PaymentButton request={request} bill={bill} />
          <MistakeButton
            records={bill.payments.flatMap((payment) => (payment.returns.some(isLive) ? payment.returns : payment))}
          />
        </>
      )}
    </>
  );
}
