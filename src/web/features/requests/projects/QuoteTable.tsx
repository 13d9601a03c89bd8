import clsx from 'clsx';
import { CircleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { QuoteLine } from '../../../../contract/api/projects/quotes.ts';
import type { Offer } from '../../../../contract/api/requests/offers.ts';
import { addUp, formatPounds } from '../../../../contract/rules/money.ts';
import { paths } from '../../../../contract/rules/paths.ts';
import { factLabels, factNames } from '../../../../contract/rules/reputation.ts';
import { useFormat } from '../../../i18n/format.ts';
import { useLang } from '../../../i18n/language.ts';
import { Working } from '../../../shared/quotes/LineTable.tsx';
import { SignedPounds } from '../../../shared/quotes/SignedPounds.tsx';
import { Rating } from '../../../shared/workers/WorkerLine.tsx';
import { Button } from '../../../ui/Button.tsx';
import { Avatar } from '../../../ui/pictures/Avatar.tsx';
import { UserText } from '../../../ui/Text.tsx';
import { useBillTexts } from '../../jobs/bill/texts.ts';
import type { TicksOf } from '../../jobs/materials/ticks.ts';
import { alignLines, spanOf } from './compare-quotes.ts';
import { useProjectTexts } from './texts.ts';

interface Props {
  quotes: Offer[];
  ticksOf: TicksOf;
  onOpen: (quote: Offer) => void;
}

/** A column for each quote. Each row's name lies above it, since a phone has no room for a fourth column. */
export function QuoteTable({ quotes, ticksOf, onOpen }: Props) {
  const t = useProjectTexts();
  const billTexts = useBillTexts();
  const format = useFormat();
  const lang = useLang();
  const lineRows = alignLines(quotes.map(({ items }) => items));
  const someHaveMaterials = quotes.some((quote) => ticksOf(quote).total > 0);
  const days = (count: number) => billTexts('days', { count });

  function startOf({ stages, startsAt, needsNewTime }: Offer): ReactNode {
    const day = format.shortDate(spanOf(stages)?.from ?? startsAt);
    if (!needsNewTime) return day;
    return (
      <>
        <s>{day}</s>
        <span className="block text-xs text-danger">{t('needsDates')}</span>
      </>
    );
  }

  function lengthOf({ stages }: Offer): string {
    const span = spanOf(stages);
    return span ? days(span.days) : t('oneVisit');
  }

  const facts: [label: string, cell: (quote: Offer) => ReactNode][] = [
    [billTexts('labour'), ({ price }) => formatPounds(price)],
    [
      billTexts('fromShop'),
      (quote) => (quote.materials.length > 0 ? formatPounds(ticksOf(quote).total) : <Faint>{t('noneNamed')}</Faint>),
    ],
    [
      billTexts('total'),
      (quote) => (
        <>
          <span className="text-lg font-extrabold text-petrol-700">
            {formatPounds(addUp(quote.price, ticksOf(quote).total))}
          </span>
          {someHaveMaterials && ticksOf(quote).total === 0 && (
            <span className="block rounded-control bg-amber-100 text-xs text-amber-800">{t('withoutMaterials')}</span>
          )}
        </>
      ),
    ],
    [t('start'), startOf],
    [t('length'), lengthOf],
    [t('stages'), ({ stages }) => stages.length || <Faint>{t('none')}</Faint>],
    [billTexts('warranty'), ({ warrantyDays }) => (warrantyDays > 0 ? days(warrantyDays) : <Faint>{t('none')}</Faint>)],
    [t('excluded'), ({ exclusions }) => <Excluded exclusions={exclusions} />],
    ...factNames
      .filter((name) => quotes.some(({ trackRecord }) => trackRecord?.facts[name]))
      .map((name): (typeof facts)[number] => [
        factLabels[name][lang],
        ({ trackRecord }) => {
          const fact = trackRecord?.facts[name];
          return fact ? t('share', { part: fact.count, total: fact.total }) : <Faint>{t('noRecord')}</Faint>;
        },
      ]),
  ];

  return (
    <table
      aria-label={t('comparison')}
      className="w-full table-fixed border-separate border-spacing-0 card text-center text-sm font-bold"
    >
      <thead className="top-16 z-10 max-md:sticky">
        <tr>
          {quotes.map((quote) => (
            <th
              key={quote.id}
              scope="col"
              className="border-b bg-white px-1 py-1.5 align-top not-first:border-s first:rounded-ss-card last:rounded-se-card"
            >
              <WorkerHead worker={quote.worker} />
            </th>
          ))}
        </tr>
      </thead>
      {facts.map(([label, cell]) => (
        <Band key={label} label={label} columns={quotes.length}>
          {quotes.map((quote) => (
            <td key={quote.id} className={cellStyle}>
              {cell(quote)}
            </td>
          ))}
        </Band>
      ))}
      {lineRows.length > 0 && (
        <tbody>
          <tr>
            <th
              scope="rowgroup"
              colSpan={quotes.length}
              className="bg-petrol-100 px-2.5 py-1.5 text-start text-petrol-700"
            >
              {t('lines')}
            </th>
          </tr>
        </tbody>
      )}
      {lineRows.map(({ title, isDeduction, cells }, row) => (
        <Band key={row} label={<UserText className="text-ink">{title}</UserText>} columns={quotes.length}>
          {quotes.map(({ id, items }, column) => (
            <LineCell key={id} lines={cells[column] ?? []} isLumpSum={items.length === 0} isDeduction={isDeduction} />
          ))}
        </Band>
      ))}
      <tfoot className="sticky bottom-0 z-10">
        <tr>
          {quotes.map((quote) => (
            <td key={quote.id} className="border-t bg-white p-1.5 first:rounded-es-card last:rounded-ee-card">
              <Button
                aria-label={t('openQuote', { name: quote.worker.name })}
                variant={quote.needsNewTime ? 'outline' : 'primary'}
                onClick={() => onOpen(quote)}
                className="w-full px-1! text-base"
              >
                {t('open')}
              </Button>
            </td>
          ))}
        </tr>
      </tfoot>
    </table>
  );
}

const cellStyle = 'px-1 py-1 leading-snug wrap-anywhere not-first:border-s';

function WorkerHead({ worker }: { worker: Offer['worker'] }) {
  return (
    <Link to={paths.worker(worker.id)} className="flex flex-col items-center rounded-control hover:underline">
      <span className="flex items-center gap-1.5">
        <Avatar name={worker.name} photo={worker.profileImage} size="tiny" />
        <Rating worker={worker} />
      </span>
      <bdi className="line-clamp-2 leading-snug wrap-anywhere">{worker.name}</bdi>
    </Link>
  );
}

function Band({ label, columns, children }: { label: ReactNode; columns: number; children: ReactNode }) {
  return (
    <tbody>
      <tr>
        <th scope="rowgroup" colSpan={columns} className="bg-sand-100 px-2.5 text-start text-xs font-medium text-muted">
          {label}
        </th>
      </tr>
      <tr>{children}</tr>
    </tbody>
  );
}

function Faint({ children }: { children: string }) {
  return <span className="text-xs font-medium text-muted">{children}</span>;
}

function Excluded({ exclusions }: { exclusions: string[] }) {
  const t = useProjectTexts();
  if (exclusions.length === 0) return <Faint>{t('none')}</Faint>;
  return (
    <ul className="divide-y text-xs font-medium *:py-0.5">
      {exclusions.map((exclusion) => (
        <li key={exclusion}>
          <UserText>{exclusion}</UserText>
        </li>
      ))}
    </ul>
  );
}

/** Work that another quote lists, and this one does not, stands out. A lump sum lists nothing, so it lacks nothing. */
function LineCell({ lines, isLumpSum, isDeduction }: { lines: QuoteLine[]; isLumpSum: boolean; isDeduction: boolean }) {
  const t = useProjectTexts();
  if (lines.length === 0 && (isLumpSum || isDeduction))
    return (
      <td className={cellStyle}>
        <Faint>{t(isLumpSum ? 'lumpSum' : 'none')}</Faint>
      </td>
    );
  if (lines.length === 0)
    return (
      <td className={clsx(cellStyle, 'bg-amber-100 text-xs text-amber-800')}>
        <CircleAlert size={16} className="mx-auto" />
        {t('notListed')}
      </td>
    );
  return (
    <td className={cellStyle}>
      {lines.map((line, index) => (
        <p key={index} className={isDeduction ? 'text-danger' : undefined}>
          <SignedPounds amount={line.total} />
          <Working line={line} />
        </p>
      ))}
    </td>
  );
}
