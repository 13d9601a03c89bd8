import { Search } from 'lucide-react';
import type { Inspection } from '../../../../contract/api/projects/scope.ts';
import { now } from '../../../i18n/clock.ts';
import { useFormat } from '../../../i18n/format.ts';
import { Notice } from '../../../ui/Notice.tsx';
import { useProjectTexts } from './texts.ts';

/** What accepting a quote does to each open inspection. The hired worker's stays, and so does one whose time has come. */
export function InspectionFates({ inspections, hiredId }: { inspections: Inspection[]; hiredId: string }) {
  const t = useProjectTexts();
  const format = useFormat();
  const open = inspections.filter(({ status }) => status !== 'completed');
  if (open.length === 0) return null;
  return (
    <Notice tone="waiting" icon={Search}>
      <ul className="flex flex-col gap-1">
        {open.map(({ requestId, workerId, workerName, progress, startsAt }) => (
          <li key={requestId}>
            {t(
              progress === 'booked' && new Date(startsAt) > now() && workerId !== hiredId ? 'calledOff' : 'staysBooked',
              {
                name: `\u2068${workerName}\u2069`,
                when: format.shortAppointment(startsAt),
              },
            )}
          </li>
        ))}
      </ul>
    </Notice>
  );
}
