import { SkipForward } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ImportReport } from '../../../../contract/api/catalog/import-export.ts';
import { formatPounds } from '../../../../contract/rules/money.ts';
import { useFormat } from '../../../i18n/format.ts';
import { Badge } from '../../../ui/Badge.tsx';
import { Disclosure } from '../../../ui/Disclosure.tsx';
import { Notice } from '../../../ui/Notice.tsx';
import { Section } from '../../../ui/Page.tsx';
import { Money } from '../../../ui/Text.tsx';
import { Counts } from './Counts.tsx';
import { useImportTexts } from './import-texts.ts';

const CATEGORIES_NAMED = 20;

interface Props {
  report: ImportReport;
  fileName: string;
  isPreview: boolean;
  /** Buttons for what can be done next. */
  children: ReactNode;
}

export function ImportResult({ report, fileName, isPreview, children }: Props) {
  const t = useImportTexts();
  const format = useFormat();
  const { isApplied, created, updated, unchanged, newCategories, problemCount, skippedCount } = report;
  const names = format.list([
    ...newCategories.slice(0, CATEGORIES_NAMED),
    ...(newCategories.length > CATEGORIES_NAMED ? ['…'] : []),
  ]);

  return (
    <>
      <div role="status" className="flex flex-col gap-3 card p-4">
        <Notice
          tone={isApplied ? 'success' : 'info'}
          title={t(isApplied ? 'imported' : isPreview ? 'preview' : 'nothingChanged')}
        >
          <bdi className="wrap-anywhere">{fileName}</bdi> ({t(report.format)})
        </Notice>
        <Counts
          counts={{
            [t('created')]: created,
            [t('changed')]: updated - unchanged,
            [t('unchanged')]: unchanged,
            [t('problems')]: problemCount,
          }}
        />
        {[...(names ? [t('newCategories', { names })] : []), ...report.notes].map((note) => (
          <p key={note} className="text-sm text-muted">
            {note}
          </p>
        ))}
        {children}
      </div>

      {problemCount > 0 && (
        <Section title={t('problems')} className="card p-4">
          <RowNotes notes={report.problems} total={problemCount} />
        </Section>
      )}
      {skippedCount > 0 && (
        <Disclosure icon={SkipForward} title={`${t('skipped')}: ${skippedCount}`}>
          <RowNotes notes={report.skipped} total={skippedCount} />
        </Disclosure>
      )}
      {isPreview && report.preview.length > 0 && (
        <Section title={t('firstRows')} className="card p-4">
          <ul className="divide-y">
            {report.preview.map(({ row, isNew, sku, name, category, price, stock, was }) => (
              <li key={row} className="flex justify-between gap-3 py-2">
                <div className="min-w-0">
                  <bdi className="font-bold">{name}</bdi> {isNew && <Badge tone="success">{t('created')}</Badge>}
                  <p className="text-xs wrap-anywhere text-muted">
                    {format.list([t('row', { row }), category, sku].filter(Boolean))}
                  </p>
                </div>
                <div className="flex-none text-end">
                  {was && was.price !== price && (
                    <s className="me-2 inline-block text-xs text-muted">{formatPounds(was.price)}</s>
                  )}
                  <Money amount={price} className="text-base" />
                  {was && was.stock !== stock ? (
                    <p className="text-xs font-bold text-amber-800">{t('stockMoves', { stock, was: was.stock })}</p>
                  ) : (
                    <p className="text-xs text-muted">{t('stockIs', { stock })}</p>
                  )}
                </div>
              </li>
            ))}
          </ul>
        </Section>
      )}
    </>
  );
}

function RowNotes({ notes, total }: { notes: ImportReport['problems']; total: number }) {
  const t = useImportTexts();
  return (
    <ul className="divide-y text-sm">
      {notes.map(({ row, message }) => (
        <li key={row} className="flex gap-3 py-2">
          <span className="w-20 flex-none font-bold">{t('row', { row })}</span>
          <span className="min-w-0 whitespace-pre-line">{message}</span>
        </li>
      ))}
      {total > notes.length && <li className="py-2 font-bold">{t('andMore', { more: total - notes.length })}</li>}
    </ul>
  );
}
