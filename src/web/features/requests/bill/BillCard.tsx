import { CirclePlus, Package, ReceiptText, ShieldCheck } from 'lucide-react';
import type { Bill, Extra, JobOrder } from '../../../../contract/api/jobs/bill.ts';
import type { ServiceRequest } from '../../../../contract/api/requests/requests.ts';
import { can } from '../../../../contract/rules/lifecycles/request.ts';
import { useCommonTexts } from '../../../i18n/common.ts';
import { useFormat } from '../../../i18n/format.ts';
import { laterSheet } from '../../../platform/sheets/later-sheet.tsx';
import { Opens, ReasonSheet } from '../../../platform/sheets/Sheets.tsx';
import { SavedVoiceNote } from '../../../shared/voice/VoicePlayer.tsx';
import { ButtonLink } from '../../../ui/Button.tsx';
import { Notice } from '../../../ui/Notice.tsx';
import { Section } from '../../../ui/Page.tsx';
import { Row } from '../../../ui/Text.tsx';
import { sendMove } from '../api.ts';
import { Photos } from '../RequestFacts.tsx';
import { BillLines } from './BillLines.tsx';
import { RecordPayment } from './RecordPayment.tsx';
import { useBillTexts } from './texts.ts';

const ExtraSheet = laterSheet(async () => (await import('./ExtraSheet.tsx')).ExtraSheet);

interface Props {
  request: ServiceRequest;
  bill: Bill;
}

export function BillCard({ request, bill }: Props) {
  const t = useBillTexts();
  const common = useCommonTexts();
  const format = useFormat();
  const { id, relation, paymentMethod, commission } = request;

  const orderLink = (order: JobOrder) =>
    relation !== 'bookedWorker' && (
      <ButtonLink variant="outline" icon={Package} to={`${relation === 'admin' ? '/admin' : ''}/orders/${order.id}`}>
        {t('shopOrder', { id: order.id })}
      </ButtonLink>
    );

  return (
    <Section title={t('account')} className="card p-4">
      <BillLines bill={bill} besideOrder={orderLink} />
      {bill.extras.map((extra) => (
        <ExtraRecord key={extra.id} extra={extra} />
      ))}
      <dl className="flex flex-col gap-1 border-t pt-3">
        {paymentMethod && <Row label={t('method')}>{common(paymentMethod)}</Row>}
        {bill.warrantyDays > 0 && <Row label={t('warranty')}>{t('days', { count: bill.warrantyDays })}</Row>}
        {commission !== null && commission > 0 && <Row label={t('commission')}>{format.pounds(commission)}</Row>}
      </dl>
      {can('askExtra', request) && (
        <Opens variant="tint" icon={CirclePlus} label={t('askExtra')}>
          {(close) => <ExtraSheet requestId={id} isInspection={request.isInspection} onClose={close} />}
        </Opens>
      )}
      <RecordPayment request={request} bill={bill} />
      {bill.completedAt && (
        <ButtonLink variant="tint" icon={ReceiptText} to={`/Offers/${id}/receipt`}>
          {t('receipt')}
        </ButtonLink>
      )}
    </Section>
  );
}

/** For a worker who does not type, these are the only account of what was agreed. */
function ExtraRecord({ extra: { status, amount, voiceNote, photo } }: { extra: Extra }) {
  const t = useBillTexts();
  const format = useFormat();
  if (status !== 'approved' || !(voiceNote || photo)) return null;
  return (
    <div className="flex flex-col gap-2 border-t pt-3">
      <p className="text-sm text-muted">
        {format.list([t('extra'), amount > 0 ? format.pounds(amount) : t('materials')])}
      </p>
      {voiceNote && <SavedVoiceNote note={voiceNote} />}
      <Photos photos={photo ? [photo] : []} />
    </div>
  );
}

export function Warranty({ request, bill: { warrantyUntil } }: Props) {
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
