import { CalendarClock, CircleCheck, CircleX, Search, Undo2 } from 'lucide-react';
import type { Job } from '../../../../contract/api/jobs/jobs.ts';
import { Badge } from '../../../ui/Badge.tsx';
import { useCaseTexts } from './texts.ts';

const looks = {
  open: { tone: 'info', icon: CalendarClock },
  completed: { tone: 'success', icon: CircleCheck },
  cancelled: { tone: 'plain', icon: CircleX },
  fellThrough: { tone: 'plain', icon: Undo2 },
} as const;

export function JobLabels({ job: { status, isInspection } }: { job: Job }) {
  const t = useCaseTexts();
  const stage = status === 'open' || status === 'completed' || status === 'cancelled' ? status : 'fellThrough';
  return (
    <div className="flex flex-wrap gap-1.5">
      <Badge {...looks[stage]}>{t(stage)}</Badge>
      {isInspection && (
        <Badge tone="info" icon={Search}>
          {t('inspection')}
        </Badge>
      )}
    </div>
  );
}
