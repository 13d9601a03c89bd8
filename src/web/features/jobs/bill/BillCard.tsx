import { ListChecks, Package, ReceiptText } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Bill, Extra, JobOrder } from '../../../../contract/api/jobs/bill.ts';
import type { ServiceRequest } from '../../../../contract/api/requests/requests.ts';
import { paths } from '../../../../contract/rules/paths.ts';
import { useFormat } from '../../../i18n/format.ts';
import { LabourMethod } from '../../../shared/payments/LabourMethod.tsx';
import { SavedVoiceNote } from '../../../shared/voice/VoicePlayer.tsx';
import { ButtonLink } from '../../../ui/Button.tsx';
import { Disclosure } from '../../../ui/Disclosure.tsx';
import { Notice } from '../../../ui/Notice.tsx';
import { Section } from '../../../ui/Page.tsx';
import { Row } from '../../../ui/Text.tsx';
import { Photos } from '../Photos.tsx';
import { BillLines } from './BillLines.tsx';
import { hasQuotedWork, QuotedWork } from './QuotedWork.tsx';
import { useReceiptTexts } from './receipt-texts.ts';

interface Props extends Pick<ServiceRequest, 'relation' | 'paymentMethod' | 'commission' | 'priceConfirmed'> {
  requestId: number;
  workerPrice?: number | null;
  /** The job ended unfinished, so it earns and owes nothing. */
  isCalledOff?: boolean;
  bill: Bill;
  /** The viewer's moves on the bill. */
  children?: ReactNode;
}

export function BillCard(props: Props) {
  const { requestId, bill, relation, paymentMethod, commission, priceConfirmed, workerPrice, isCalledOff, children } =
    props;
  const t = useReceiptTexts();
  const format = useFormat();
  const orderPath = relation === 'admin' ? paths.admin.orders : paths.orders;

  const orderLink = (order: JobOrder) =>
    relation !== 'bookedWorker' && (
      <ButtonLink variant="outline" icon={Package} to={orderPath(order.id)}>
        {t('shopOrder', { id: order.id })}
      </ButtonLink>
    );

  return (
    <Section title={t('account')} className="card p-4">
      <BillLines
        bill={bill}
        unagreed={priceConfirmed ? undefined : { workerPrice }}
        isOwed={!isCalledOff}
        besideOrder={orderLink}
      />
      {relation === 'bookedWorker' && bill.couponDiscount > 0 && !isCalledOff && (
        <Notice tone="success">{t('siteAdds', { amount: format.pounds(bill.couponDiscount) })}</Notice>
      )}
      {hasQuotedWork(bill) && (
        <Disclosure icon={ListChecks} title={t('quote')}>
          <QuotedWork bill={bill} />
        </Disclosure>
      )}
      {bill.extras.map((extra) => (
        <ExtraRecord key={extra.id} extra={extra} />
      ))}
      <dl className="flex flex-col gap-1 border-t pt-3">
        {paymentMethod && (
          <Row label={t('method')}>
            <LabourMethod method={paymentMethod} />
          </Row>
        )}
        {bill.warrantyDays > 0 && !isCalledOff && (
          <Row label={t('warranty')}>{t('days', { count: bill.warrantyDays })}</Row>
        )}
        {commission !== null && commission > 0 && !isCalledOff && (
          <Row label={t('commission')}>{format.pounds(commission)}</Row>
        )}
      </dl>
      {children}
      {bill.completedAt && (
        <ButtonLink variant="tint" icon={ReceiptText} to={paths.receipt(requestId)}>
          {t('receipt')}
        </ButtonLink>
      )}
    </Section>
  );
}

/** An extra's voice note and photo. When the worker typed no reason, they are the only record of what was agreed. */
function ExtraRecord({ extra: { status, amount, voiceNote, photo } }: { extra: Extra }) {
  const t = useReceiptTexts();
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
