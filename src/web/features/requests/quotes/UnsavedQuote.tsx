import { useFormat } from '../../../i18n/format.ts';
import { EditNotice, type Unsaved } from '../../../platform/editing/EditNotice.tsx';
import { totalOf } from '../../../shared/quotes/lines.ts';
import { useNoteLabel } from '../../../shared/voice/note-label.ts';
import { useBillTexts } from '../../jobs/bill/texts.ts';
import type { QuoteValues } from './quote-values.ts';
import { priced } from './stages/plan.ts';
import { useQuoteTexts } from './texts.ts';

/** A draft, or a change that clashes with one from another device, beside the quote that was sent. */
export function UnsavedQuote({ unsaved }: { unsaved: Unsaved<QuoteValues> | undefined }) {
  const t = useQuoteTexts();
  const billTexts = useBillTexts();
  const noteLabel = useNoteLabel();
  const format = useFormat();
  if (!unsaved) return null;
  const withAmounts = (values: QuoteValues) => ({ ...values, stages: priced(values.stages, totalOf(...values.items)) });

  return (
    <EditNotice
      unsaved={{
        ...unsaved,
        saved: withAmounts(unsaved.saved),
        typed: withAmounts({ ...unsaved.saved, ...unsaved.typed }),
      }}
      labels={{
        items: [
          t('lines'),
          (lines) =>
            format.list([
              format.pounds(totalOf(...lines)),
              ...lines.map(({ title, quantity, unitPrice }) => `${title} ${quantity} × ${Math.abs(unitPrice)}`),
            ]),
        ],
        stages: [
          t('stages'),
          (stages) =>
            format.list(
              stages.map(
                ({ title, amount, from, to }) =>
                  `${title} ${format.pounds(amount)} (${format.shortDate(from)} – ${format.shortDate(to)})`,
              ),
            ),
        ],
        exclusions: [t('exclusions'), format.list],
        materials: [
          t('materials'),
          (lines) => format.list(lines.map(({ name, quantity, note }) => `${name} × ${quantity} ${note ?? ''}`.trim())),
        ],
        warrantyDays: [
          billTexts('warranty'),
          (days) => (days === '0' ? billTexts('noWarranty') : billTexts('days', { count: Number(days) })),
        ],
        message: t('message'),
        voiceNoteId: noteLabel,
      }}
    />
  );
}
