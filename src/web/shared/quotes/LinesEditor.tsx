import clsx from 'clsx';
import { Plus } from 'lucide-react';
import { useState } from 'react';
import { createPortal } from 'react-dom';
import { limits } from '../../../contract/rules/limits.ts';
import { measuresOf } from '../../../contract/rules/projects/measures.ts';
import type { ProjectScope } from '../../../contract/rules/projects/scope.ts';
import { useLang } from '../../i18n/language.ts';
import { useApi } from '../../platform/queries.ts';
import { laterSheet } from '../../platform/sheets/later-sheet.tsx';
import { Button } from '../../ui/Button.tsx';
import { Choice, ChoiceGroup } from '../../ui/forms/Choice.tsx';
import { FieldError } from '../../ui/forms/FieldError.tsx';
import { toast } from '../../ui/toasts.ts';
import { useServiceOf } from '../trades/api.ts';
import { artOf, drawingAt } from '../trades/trade-art.ts';
import { lastQuoteCall } from './calls.ts';
import { LineRow } from './LineRow.tsx';
import { isFrom, type Line, measuresFor } from './lines.ts';
import type { OpenLine } from './LineSheet.tsx';
import { type ReadyLine, readyLinesOf, says, units } from './ready-lines.ts';
import { useLineTexts } from './texts.ts';

const LineSheet = laterSheet(async () => (await import('./LineSheet.tsx')).LineSheet);

interface Props {
  lines: Line[];
  /** The trade whose ready lines are offered, at the prices of the worker's last quote in it. */
  serviceId: number;
  /** What their quantities start from. Without it, they start at 1. */
  scope?: ProjectScope | null;
  error?: string;
  /** What is wrong with one line. */
  errorAt?: (index: number) => string | undefined;
  onChange: (lines: Line[]) => void;
}

/** The lines of a quote or an extra, which a worker puts together by taps. */
export function LinesEditor({ lines, serviceId, scope, error, errorAt, onChange }: Props) {
  const t = useLineTexts();
  const lang = useLang();
  const trade = useServiceOf()(serviceId);
  const lastLines = useApi(...lastQuoteCall(serviceId)).data?.items ?? [];
  // Without an index, the line is a new one.
  const [open, setOpen] = useState<{ line: OpenLine; index?: number }>();
  const readyLines = readyLinesOf(trade.slug);
  const measures = scope ? measuresOf(scope) : [];
  const readyFor = ({ title }: OpenLine) => readyLines.find((ready) => says(title, ready.title));

  /** The deductions stay at the end. */
  function add(line: Line): void {
    onChange([...lines, line].toSorted((one, other) => Number(one.unitPrice < 0) - Number(other.unitPrice < 0)));
  }

  function begin(line: OpenLine): void {
    const { unitPrice } = line;
    if (lines.length >= limits.quoteLines) toast(t('full', { most: limits.quoteLines }), 'danger');
    else if (unitPrice === undefined) setOpen({ line });
    else add({ ...line, unitPrice });
  }

  function toggle(ready: ReadyLine): void {
    if (lines.some((line) => isFrom(line, ready))) return onChange(lines.filter((line) => !isFrom(line, ready)));
    const unit = ready.unit[lang];
    const last = lastLines.find((line) => isFrom(line, ready) && says(line.unit, ready.unit) && line.unitPrice > 0);
    const quantity = measuresFor({ unit }, ready, measures)[0]?.quantity ?? 1;
    begin({ title: ready.title[lang], quantity, unit, unitPrice: last?.unitPrice });
  }

  function finish(line: Line): void {
    if (open?.index === undefined) add(line);
    else onChange(lines.map((old, index) => (index === open.index ? line : old)));
    setOpen(undefined);
  }

  const isEstimate = (line: Line) =>
    measuresFor(line, readyFor(line), measures).some((one) => one.isEstimate && one.quantity === line.quantity);

  return (
    <div className="flex flex-col gap-2">
      <ChoiceGroup label={t('readyLines')} isLabelHidden className={clsx('gap-1.5!', readyLines[0] && 'grid-cols-4')}>
        {readyLines.map((ready) => (
          <Choice
            key={ready.title.en}
            type="checkbox"
            isTile
            checked={lines.some((line) => isFrom(line, ready))}
            onChange={() => toggle(ready)}
            className="justify-start! px-1! py-1! text-xs!"
          >
            <img
              src={drawingAt(ready.drawing)}
              alt=""
              width={56}
              height={56}
              className={clsx('h-14 w-full rounded-control object-contain p-1', artOf(trade).tint)}
            />
            {ready.title[lang]}
          </Choice>
        ))}
        <Button
          variant="tint"
          icon={Plus}
          onClick={() => begin({ title: '', quantity: 1, unit: units.lumpSum[lang] })}
          className={clsx(readyLines[0] && 'flex-col rounded-card! px-1! text-xs')}
        >
          {t('ownLine')}
        </Button>
      </ChoiceGroup>
      {lines.length > 0 && (
        <ul aria-label={t('lines')} className="divide-y card">
          {lines.map((line, index) => (
            <LineRow
              key={index}
              line={line}
              isEstimate={isEstimate(line)}
              error={errorAt?.(index)}
              onOpen={() => setOpen({ line, index })}
              onRemove={() => onChange(lines.filter((_, at) => at !== index))}
            />
          ))}
        </ul>
      )}
      {error && (
        <div data-fault="">
          <FieldError>{error}</FieldError>
        </div>
      )}
      {/* The sheet has a form of its own, which cannot lie inside another. */}
      {open &&
        createPortal(
          <LineSheet
            line={open.line}
            ready={readyFor(open.line)}
            measures={measures}
            onDone={finish}
            onClose={() => setOpen(undefined)}
          />,
          document.body,
        )}
    </div>
  );
}
