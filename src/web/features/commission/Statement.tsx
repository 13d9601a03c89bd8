import clsx from 'clsx';
import { CalendarClock, HandCoins, TicketPercent } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { Statement, StatementLine } from '../../../contract/api/commission/commission.ts';
import { formatPounds } from '../../../contract/rules/money.ts';
import { useCommonTexts } from '../../i18n/common.ts';
import { percent, useFormat } from '../../i18n/format.ts';
import { useServiceOf } from '../../shared/trades/api.ts';
import { TradeIcon } from '../../shared/trades/TradeIcon.tsx';
import { Badge } from '../../ui/Badge.tsx';
import { Section } from '../../ui/Page.tsx';
import { Empty, PagedList, type PagedProps } from '../../ui/States.tsx';
import { Money, Row, UserText } from '../../ui/Text.tsx';
import { instantOn, isOverdue } from './due-day.ts';
import { ReceiptButton } from './ReceiptButton.tsx';
import { useCommissionTexts } from './texts.ts';

export function BalanceCard({
  title,
  statement,
  children,
}: {
  title: string;
  statement: Statement;
  children?: ReactNode;
}) {
  const t = useCommissionTexts();
  const format = useFormat();
  const { owed, payable, dueOn, commission, settled, credited, paidOut, debtLimit } = statement;
  return (
    <div className="flex flex-col gap-3 card p-4">
      <div className="flex flex-wrap items-end justify-between gap-2">
        <p>
          <span className="block text-sm text-muted">{title}</span>
          <Money amount={payable || owed} className="text-3xl leading-tight" />
        </p>
        {dueOn && (
          <Badge tone={isOverdue(statement) ? 'danger' : 'waiting'} icon={CalendarClock}>
            {t('dueOn', { day: format.day(instantOn(dueOn)) })}
          </Badge>
        )}
      </div>
      {children}
      <dl className="flex flex-col gap-2 border-t pt-3">
        <Row label={t('commission')}>{format.pounds(commission)}</Row>
        <Row label={t('settled')}>{format.pounds(settled)}</Row>
        {credited > 0 && <Row label={t('credited')}>{format.pounds(credited)}</Row>}
        {paidOut > 0 && <Row label={t('paidOut')}>{format.pounds(paidOut)}</Row>}
        {debtLimit !== null && <Row label={t('debtLimit')}>{format.pounds(debtLimit)}</Row>}
      </dl>
    </div>
  );
}

interface LinesProps extends Pick<PagedProps<StatementLine>, 'query'> {
  /** The page of a line's request, if the reader may open it. */
  linkOf: (requestId: number) => string | undefined;
  /** The admin's action beside a settlement or a payout that has not been reversed. */
  actionOf?: (id: number, isPayout: boolean) => ReactNode;
}

export function StatementLines({ query, linkOf, actionOf }: LinesProps) {
  const t = useCommissionTexts();
  return (
    <Section title={t('lines')}>
      <PagedList
        query={query}
        shape="my-3 h-12 rounded-control"
        className="divide-y card px-3"
        empty={<Empty title={t('noLines')} />}
      >
        {(line) => (
          <li key={line.id} className="relative flex items-start gap-3 py-3">
            {line.job && <JobLine {...line} job={line.job} linkOf={linkOf} />}
            {line.credit && <CreditLine {...line} credit={line.credit} linkOf={linkOf} />}
            {line.settlement && <PaymentLine {...line} payment={line.settlement} actionOf={actionOf} />}
            {line.payout && <PaymentLine {...line} payment={line.payout} actionOf={actionOf} />}
          </li>
        )}
      </PagedList>
    </Section>
  );
}

type LineOf<Kind extends 'job' | 'credit'> = StatementLine & Record<Kind, object> & Pick<LinesProps, 'linkOf'>;

function LineTitle({ to, children }: { to: string | undefined; children: string }) {
  if (!to) return <p className="font-bold">{children}</p>;
  return (
    <Link to={to} className="covers-card font-bold">
      {children}
    </Link>
  );
}

function JobLine({ job, amount, at, linkOf }: LineOf<'job'>) {
  const t = useCommissionTexts();
  const format = useFormat();
  const trade = useServiceOf()(job.serviceId);
  return (
    <>
      <TradeIcon trade={trade} className="size-11" />
      <div className="min-w-0 flex-1">
        <LineTitle to={linkOf(job.requestId)}>{t('job', { trade: trade.name, id: job.requestId })}</LineTitle>
        <p className="text-xs text-muted">
          {format.list([
            t('share', { percent: percent(job.percent), labour: format.pounds(job.labour) }),
            format.day(at),
          ])}
        </p>
      </div>
      <Money amount={amount} />
    </>
  );
}

function CreditLine({ credit, amount, at, linkOf }: LineOf<'credit'>) {
  const t = useCommissionTexts();
  const format = useFormat();
  return (
    <>
      <TicketPercent size={44} className="rounded-control bg-success-100 p-2.5 text-success" />
      <div className="min-w-0 flex-1">
        <LineTitle to={linkOf(credit.requestId)}>{t('credit', { id: credit.requestId })}</LineTitle>
        <p className="text-xs text-muted">{format.list([t('inFavour'), format.day(at)])}</p>
      </div>
      <Change amount={amount} isInFavour />
    </>
  );
}

type PaymentProps = StatementLine & Pick<LinesProps, 'actionOf'> & { payment: NonNullable<StatementLine['payout']> };

function PaymentLine({ payment, payout, amount, at, receiptUrl, actionOf }: PaymentProps) {
  const t = useCommissionTexts();
  const common = useCommonTexts();
  const format = useFormat();
  const { id, method, note, voidReason } = payment;
  return (
    <>
      <HandCoins size={44} className="rounded-control bg-success-100 p-2.5 text-success" />
      <div className="flex min-w-0 flex-1 flex-col items-start">
        <p className="font-bold">{t(payout ? 'payout' : 'payment', { method: common(method) })}</p>
        <p className="text-xs text-muted">{format.day(at)}</p>
        {note && <UserText className="text-sm">{note}</UserText>}
        {receiptUrl && <ReceiptButton url={receiptUrl} variant="quiet" className="-ms-2 -mb-2 px-2! text-sm" />}
        {voidReason === null ? (
          actionOf?.(id, payout !== null)
        ) : (
          <p className="text-sm">
            <Badge tone="danger">{t('voided')}</Badge> <UserText>{voidReason}</UserText>
          </p>
        )}
      </div>
      <Change amount={amount} isInFavour={!payout} isVoided={voidReason !== null} />
    </>
  );
}

/** What is in the worker's favour has a minus, so that the lines add up to what the worker owes. */
function Change({ amount, isInFavour, isVoided }: { amount: number; isInFavour: boolean; isVoided?: boolean }) {
  const common = useCommonTexts();
  return (
    <span className={clsx('whitespace-nowrap', isVoided ? 'text-muted line-through' : isInFavour && 'text-success')}>
      <bdi dir="ltr" className="text-lg font-extrabold">
        {isInFavour && '−'}
        {formatPounds(amount)}
      </bdi>{' '}
      <span className="text-xs">{common('currency')}</span>
    </span>
  );
}
