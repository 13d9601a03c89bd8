import { Banknote, CirclePlus } from 'lucide-react';
import type { Bill } from '../../../../contract/api/jobs/bill.ts';
import type { ServiceRequest } from '../../../../contract/api/requests/requests.ts';
import { laterSheet } from '../../../platform/sheets/later-sheet.tsx';
import { Opens } from '../../../platform/sheets/Sheets.tsx';
import { addUp } from '../materials/ticks.ts';
import { can } from '../moves.ts';
import { useBillTexts } from './texts.ts';

const ExtraSheet = laterSheet(async () => (await import('./ExtraSheet.tsx')).ExtraSheet);
const PaymentSheet = laterSheet(async () => (await import('./PaymentSheet.tsx')).PaymentSheet);

interface Props {
  request: ServiceRequest;
  bill: Bill;
}

/** What neither side has recorded yet. */
export function unrecordedOf({ remaining, payments }: Bill): number {
  return addUp(remaining, ...payments.map(({ status, amount }) => (status === 'recorded' ? -amount : 0)));
}

export function BillActions({ request, bill }: Props) {
  const t = useBillTexts();
  const left = unrecordedOf(bill);
  const label = t(request.relation === 'owner' ? 'iPaid' : 'iGot');
  return (
    <>
      {can('askExtra', request) && (
        <Opens variant="tint" icon={CirclePlus} label={t('askExtra')}>
          {(close) => <ExtraSheet requestId={request.id} isInspection={request.isInspection} onClose={close} />}
        </Opens>
      )}
      {can('recordPayment', request) && left > 0 && (
        <Opens variant="tint" icon={Banknote} label={label}>
          {(close) => <PaymentSheet request={request} title={label} left={left} onClose={close} />}
        </Opens>
      )}
    </>
  );
}
