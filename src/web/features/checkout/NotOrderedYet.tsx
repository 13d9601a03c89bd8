import type { Quote } from '../../../contract/api/cart/cart.ts';
import { useFormat } from '../../i18n/format.ts';
import type { OrderTask } from '../../shared/accounts/waiting-task.ts';
import { Notice } from '../../ui/Notice.tsx';
import { changedLines, changedNotes } from './changed-lines.ts';
import { useCheckoutTexts } from './texts.ts';

/** Says that a guest's order was not placed at the login, and how the cart differs from what was confirmed. */
export function NotOrderedYet({ task, quote }: { task: OrderTask; quote: Quote }) {
  const t = useCheckoutTexts();
  const format = useFormat();
  return (
    <div role="status">
      <Notice tone="waiting" title={t('notOrderedYet')}>
        <ul className="list-disc ps-4">
          {changedLines(task, quote).map(({ id, ...line }) => (
            <li key={id}>{t(line.before === 0 ? 'lineAdded' : line.now === 0 ? 'lineGone' : 'lineChanged', line)}</li>
          ))}
          {changedNotes(task, quote).map(({ productId, productName }) => (
            <li key={productId}>{t('noteChanged', { name: productName })}</li>
          ))}
          {quote.total !== task.amount && (
            <li>{t('totalChanged', { before: format.pounds(task.amount), now: format.pounds(quote.total) })}</li>
          )}
        </ul>
        {t('checkAndConfirm')}
      </Notice>
    </div>
  );
}
