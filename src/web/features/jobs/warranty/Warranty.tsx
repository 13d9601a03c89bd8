import { ShieldCheck } from 'lucide-react';
import type { Bill } from '../../../../contract/api/jobs/bill.ts';
import type { ServiceRequest } from '../../../../contract/api/requests/requests.ts';
import { useFormat } from '../../../i18n/format.ts';
import { laterSheet } from '../../../platform/sheets/later-sheet.tsx';
import { Opens } from '../../../platform/sheets/Sheets.tsx';
import { Notice } from '../../../ui/Notice.tsx';
import { can } from '../moves.ts';
import { useBillTexts } from '../bill/texts.ts';

const ClaimSheet = laterSheet(async () => (await import('./ClaimSheet.tsx')).ClaimSheet);

export function Warranty({ request, bill: { warrantyUntil } }: { request: ServiceRequest; bill: Bill }) {
  const t = useBillTexts();
  const format = useFormat();
  if (!warrantyUntil) return null;
  const { id, isUnderWarranty } = request;
  const claim = can('claimWarranty', request) && (
    <Opens variant="outline" label={t('claim')}>
      {(close) => <ClaimSheet requestId={id} onClose={close} />}
    </Opens>
  );
  const title = t(isUnderWarranty ? 'warrantyUntil' : 'warrantyOver', { day: format.fullDate(warrantyUntil) });
  return <Notice tone={isUnderWarranty ? 'success' : 'plain'} icon={ShieldCheck} title={title} actions={claim} />;
}
