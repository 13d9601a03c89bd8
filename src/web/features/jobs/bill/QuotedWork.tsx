import type { Bill } from '../../../../contract/api/jobs/bill.ts';
import { useFormat } from '../../../i18n/format.ts';
import { LineTable } from '../../../shared/quotes/LineTable.tsx';
import { UserText } from '../../../ui/Text.tsx';
import { useReceiptTexts } from './receipt-texts.ts';

const approvedLinesOf = ({ extras }: Bill) =>
  extras.filter(({ status, items }) => status === 'approved' && items.length > 0);

export const hasQuotedWork = (bill: Bill) =>
  bill.items.length + bill.exclusions.length + approvedLinesOf(bill).length > 0;

/** What the labour is for: the lines of the quote and of its approved extras, and what the quote left out. */
export function QuotedWork({ bill }: { bill: Bill }) {
  const t = useReceiptTexts();
  const format = useFormat();
  return (
    <>
      <LineTable lines={bill.items} />
      {bill.exclusions.length > 0 && (
        <UserText className="text-sm text-muted">{t('notIncluded', { list: format.list(bill.exclusions) })}</UserText>
      )}
      {approvedLinesOf(bill).map(({ id, reason, items }) => (
        <div key={id}>
          <h3 className="text-sm">
            {t('extra')}
            {reason && ': '}
            <UserText>{reason}</UserText>
          </h3>
          <LineTable lines={items} />
        </div>
      ))}
    </>
  );
}
