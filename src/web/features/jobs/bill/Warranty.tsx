import { ShieldCheck } from 'lucide-react';
import type { Bill } from '../../../../contract/api/jobs/bill.ts';
import type { ServiceRequest } from '../../../../contract/api/requests/requests.ts';
import { useFormat } from '../../../i18n/format.ts';
import { Opens, ReasonSheet } from '../../../platform/sheets/Sheets.tsx';
import { Notice } from '../../../ui/Notice.tsx';
import { can, sendMove } from '../moves.ts';
import { useBillTexts } from './texts.ts';

export function Warranty({ request, bill: { warrantyUntil } }: { request: ServiceRequest; bill: Bill }) {
  const t = useBillTexts();
  const format = useFormat();
  if (!warrantyUntil) return null;
  const { id, isUnderWarranty } = request;
  const claim = can('claimWarranty', request) && (
    <Opens variant="outline" label={t('claim')}>
      {(close) => (
        <ReasonSheet
          title={t('claim')}
          label={t('claimWhat')}
          isOptional
          confirm={t('claimSend')}
          draft={`claim:${id}`}
          run={(reason) => sendMove(id, 'claim', { reason })}
          done={t('claimSent')}
          onClose={close}
        />
      )}
    </Opens>
  );
  const title = t(isUnderWarranty ? 'warrantyUntil' : 'warrantyOver', { day: format.date(warrantyUntil) });
  return <Notice tone={isUnderWarranty ? 'success' : 'plain'} icon={ShieldCheck} title={title} actions={claim} />;
}
