import type { PaymentMethod } from '../../../contract/rules/money.ts';
import { useControlTexts } from '../../i18n/controls.ts';

/** The site takes no money for labour, so a method's name comes with what it means at the door. */
export function LabourMethod({ method }: { method: PaymentMethod }) {
  const t = useControlTexts();
  return (
    <span>
      {t(method)}{' '}
      {method !== 'cash' && <span className="block text-xs font-medium text-muted">{t(`${method}Means`)}</span>}
    </span>
  );
}
