import type { Bill } from '../../../../contract/api/jobs/bill.ts';
import type { ServiceRequest } from '../../../../contract/api/requests/requests.ts';
import { useFormat } from '../../../i18n/format.ts';
import { Logo } from '../../../shared/site/Logo.tsx';
import { useBrand } from '../../../shared/site/site.ts';
import { Phone, Row, UserText } from '../../../ui/Text.tsx';
import { BillLines, Line } from './BillLines.tsx';
import { hasQuotedWork, QuotedWork } from './QuotedWork.tsx';
import { useReceiptTexts } from './receipt-texts.ts';

/** The same for both sides, so it leaves out the worker's commission. */
export function Receipt({ request, bill }: { request: ServiceRequest; bill: Bill }) {
  const t = useReceiptTexts();
  const format = useFormat();
  const { id, worker, userName, phone, address, serviceName, description, stages } = request;
  const { completedAt, warrantyUntil, warrantyDays } = bill;
  const person = (name = '', number?: string | null) => (
    <>
      <bdi>{name}</bdi>{' '}
      {number && (
        <span className="block text-sm font-medium">
          <Phone>{number}</Phone>
        </span>
      )}
    </>
  );

  return (
    <article className="flex flex-col gap-4 card p-4 md:p-10 print:border-0 print:p-0 print:shadow-none">
      <header className="flex flex-wrap items-center justify-between gap-2 border-b pb-3">
        <div className="text-petrol-700">
          <Logo {...useBrand()} />
        </div>
        <h2 className="not-print:hidden">{t('receiptNumber', { id })}</h2>
      </header>
      <div>
        <h2 className="text-lg">{serviceName}</h2>
        <UserText className="line-clamp-4">{description}</UserText>
        <p className="text-sm text-muted">
          <UserText>{format.list([address ?? '', format.place(request)])}</UserText>
        </p>
      </div>
      <dl className="flex flex-col gap-1.5 border-b pb-4">
        <Row label={t('customer')}>{person(userName, phone)}</Row>
        <Row label={t('worker')}>{person(worker?.name, worker?.phone)}</Row>
        {completedAt && <Row label={t('completedOn')}>{format.fullDate(completedAt)}</Row>}
        <Row label={t('warranty')}>
          {warrantyUntil
            ? t('daysUntil', { days: t('days', { count: warrantyDays }), day: format.fullDate(warrantyUntil) })
            : t('noWarranty')}
        </Row>
      </dl>
      {hasQuotedWork(bill) && (
        <section className="flex flex-col gap-2 border-b pb-4">
          <h3>{t('quote')}</h3>
          <QuotedWork bill={bill} />
        </section>
      )}
      {stages.length > 0 && <Stages stages={stages} />}
      <BillLines bill={bill} />
      <footer className="border-t pt-3 text-xs text-muted">{t('receiptNote')}</footer>
    </article>
  );
}

function Stages({ stages }: Pick<ServiceRequest, 'stages'>) {
  const t = useReceiptTexts();
  const format = useFormat();
  return (
    <section className="flex break-inside-avoid flex-col gap-2 border-b pb-4">
      <h3>{t('stages')}</h3>
      <dl className="flex flex-col gap-1.5">
        {stages.map(({ id, title, amount, acceptedAt }) => (
          <Line
            key={id}
            label={
              <>
                <UserText>{title}</UserText>
                {acceptedAt && format.list(['', t('acceptedOn', { day: format.shortDate(acceptedAt) })])}
              </>
            }
            amount={amount}
            whyVoid={acceptedAt ? undefined : t('notAccepted')}
          />
        ))}
      </dl>
    </section>
  );
}
