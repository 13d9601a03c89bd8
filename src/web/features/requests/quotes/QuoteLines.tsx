import { History, Ruler } from 'lucide-react';
import { useState } from 'react';
import { measuresOf, shortfallOf } from '../../../../contract/rules/projects/measures.ts';
import { now } from '../../../i18n/clock.ts';
import { useFormat } from '../../../i18n/format.ts';
import { useLang } from '../../../i18n/language.ts';
import { isSame } from '../../../platform/editing/edits.ts';
import type { Line } from '../../../shared/quotes/lines.ts';
import { LinesEditor } from '../../../shared/quotes/LinesEditor.tsx';
import { says } from '../../../shared/quotes/ready-lines.ts';
import { Button } from '../../../ui/Button.tsx';
import { Checkbox } from '../../../ui/forms/Choice.tsx';
import { Notice } from '../../../ui/Notice.tsx';
import type { QuoteFormProps, useQuoteForm } from './quote-form.ts';
import { measuredQuantity, remeasured, workOf } from './quote-values.ts';
import { feeDeduction } from './ready-phrases.ts';
import { placed, unplaced } from './stages/plan.ts';
import { useQuoteTexts } from './texts.ts';

type Props = QuoteFormProps & { quoteForm: ReturnType<typeof useQuoteForm> };

const isFee = ({ title }: Line) => says(title, feeDeduction);

/** The lines, with the two shortcuts that only a quote has: the last quote, and the inspection's fee. */
export function QuoteLines({ request, project, slug, last, days, quoteForm }: Props) {
  const t = useQuoteTexts();
  const format = useFormat();
  const lang = useLang();
  const { values, set, errorOf, earliest } = quoteForm;
  const { items, stages } = values;
  // Until then the customer could cancel the inspection, and keep the deduction.
  const fee = request.inspections.find(
    ({ status, progress, startsAt }) => status === 'completed' || progress !== 'booked' || new Date(startsAt) <= now(),
  )?.fee;
  const [unmeasured, setUnmeasured] = useState<Line[]>([]);
  const toCheck = items.filter((line) => unmeasured.some((one) => isSame(one, line)));
  const shortfall = shortfallOf(project);
  const forWholeFloor = remeasured(items, slug, measuresOf({ ...project, rooms: [] }));

  function startFrom(quote: NonNullable<typeof last>): void {
    const measures = measuresOf(project);
    const work = workOf(quote);
    set('items', [...remeasured(work, slug, measures), ...items]);
    set('exclusions', quote.exclusions);
    set('warrantyDays', String(quote.warrantyDays));
    if (quote.stages.length > 0) set('stages', placed(unplaced(quote.stages, days), stages[0]?.from ?? earliest, days));
    setUnmeasured(work.filter((line) => line.quantity !== 1 && measuredQuantity(line, slug, measures) === undefined));
  }

  function deduct(amount: number): void {
    const others = items.filter((line) => !isFee(line));
    set(
      'items',
      amount ? [...others, { title: feeDeduction[lang], quantity: 1, unit: '', unitPrice: -amount }] : others,
    );
  }

  return (
    <>
      {last && items.every(({ unitPrice }) => unitPrice < 0) && (
        <Button icon={History} onClick={() => startFrom(last)}>
          {t('fromLast')}
        </Button>
      )}
      <LinesEditor
        lines={items}
        serviceId={request.serviceId}
        scope={project}
        error={errorOf('items')}
        errorAt={(index) =>
          (['title', 'quantity', 'unit', 'unitPrice'] as const)
            .map((name) => errorOf(`items.${index}.${name}`))
            .find(Boolean)
        }
        onChange={(lines) => set('items', lines)}
      />
      {shortfall && !isSame(items, forWholeFloor) && (
        <Button variant="outline" icon={Ruler} onClick={() => set('items', forWholeFloor)} className="text-sm">
          {t('forWholeFloor', shortfall)}
        </Button>
      )}
      {toCheck.length > 0 && (
        <Notice tone="waiting" icon={History}>
          {t('unmeasured', { titles: format.list(toCheck.map(({ title }) => title)) })}
        </Notice>
      )}
      {fee !== undefined && (
        <Checkbox checked={items.some(isFee)} onChange={({ target }) => deduct(target.checked ? fee : 0)}>
          <span className="font-bold">{t('deductFee', { fee: format.pounds(fee) })}</span>
        </Checkbox>
      )}
    </>
  );
}
