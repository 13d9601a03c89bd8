import clsx from 'clsx';
import type { QuoteLine } from '../../../contract/api/projects/quotes.ts';
import { defineTexts } from '../../i18n/define-texts.ts';
import { UserText } from '../../ui/Text.tsx';
import { SignedPounds } from './SignedPounds.tsx';

const useTexts = defineTexts({
  line: { ar: 'البند', en: 'Line' },
  inPounds: { ar: 'بالجنيه', en: 'EGP' },
});

/** The lines of a quote or an extra, to read. A line's working is under its title, so that a phone has room for both. */
export function LineTable({ lines }: { lines: QuoteLine[] }) {
  const t = useTexts();
  if (lines.length === 0) return null;
  return (
    <table className="w-full text-sm">
      <thead className="text-xs text-muted">
        <tr className="*:pb-1 *:font-medium">
          <th scope="col" className="text-start">
            {t('line')}
          </th>
          <th scope="col" className="text-end">
            {t('inPounds')}
          </th>
        </tr>
      </thead>
      <tbody>
        {lines.map((line, index) => (
          <tr key={index} className="break-inside-avoid border-t align-baseline">
            <th scope="row" className="py-1.5 text-start font-medium">
              <UserText>{line.title}</UserText>
              <Working line={line} />
            </th>
            <td className={clsx('ps-3 text-end font-bold', line.total < 0 && 'text-danger')}>
              <SignedPounds amount={line.total} />
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** «320 م² × 25». One of something that has no unit needs none. */
export function Working({ line: { quantity, unit, unitPrice } }: { line: QuoteLine }) {
  if (quantity === 1 && !unit) return null;
  return (
    <span className="block text-xs font-medium wrap-anywhere text-muted">
      {quantity} <bdi>{unit}</bdi> × <SignedPounds amount={unitPrice} />
    </span>
  );
}
