import { Check, ClipboardList, ClockAlert, Lock, TriangleAlert, Truck } from 'lucide-react';
import type { RunSummary } from '../../../../contract/api/couriers/runs.ts';
import { useFormat } from '../../../i18n/format.ts';
import { Badge } from '../../../ui/Badge.tsx';
import { useRunTexts } from './texts.ts';

const looks = {
  planned: { tone: 'waiting', icon: ClipboardList },
  out: { tone: 'info', icon: Truck },
  closed: { tone: 'plain', icon: Lock },
} as const;

export function useDifferenceWords(): (difference: number) => string {
  const t = useRunTexts();
  const format = useFormat();
  return (difference) =>
    difference === 0
      ? t('even')
      : t(difference < 0 ? 'short' : 'over', { amount: format.pounds(Math.abs(difference)) });
}

export function RunBadges({ run: { status, isOverdue, cashDifference } }: { run: RunSummary }) {
  const t = useRunTexts();
  const describe = useDifferenceWords();
  return (
    <span className="flex flex-wrap gap-1">
      <Badge {...looks[status]}>{t(status)}</Badge>
      {isOverdue && (
        <Badge tone="danger" icon={ClockAlert}>
          {t('overdue')}
        </Badge>
      )}
      {cashDifference !== null && (
        <Badge tone={cashDifference ? 'danger' : 'success'} icon={cashDifference ? TriangleAlert : Check}>
          {describe(cashDifference)}
        </Badge>
      )}
    </span>
  );
}
