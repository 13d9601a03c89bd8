import { Plus } from 'lucide-react';
import { paths } from '../../../../contract/rules/paths.ts';
import { useFormat } from '../../../i18n/format.ts';
import { Opens } from '../../../platform/sheets/Sheets.tsx';
import { OpenOrClosed } from '../../../shared/console/OpenOrClosed.tsx';
import { QueueItem } from '../../../shared/console/Queue.tsx';
import { Avatar } from '../../../ui/pictures/Avatar.tsx';
import { CourierSheet } from './CourierSheet.tsx';
import { RunBadges } from './RunBadges.tsx';
import { useRunTexts } from './texts.ts';

export function RunQueue() {
  const t = useRunTexts();
  const format = useFormat();
  return (
    <>
      <Opens icon={Plus} label={t('newRun')}>
        {(close) => <CourierSheet onClose={close} />}
      </Opens>
      <OpenOrClosed route="GET /api/admin/runs">
        {(run) => (
          <QueueItem
            key={run.id}
            to={paths.admin.runs(run.id)}
            lead={<Avatar name={run.courierName} />}
            title={run.courierName}
            detail={format.list([
              t('run', { id: run.id }),
              format.day(run.day),
              t('stopCount', { count: run.stopCount }),
            ])}
            age={<RunBadges run={run} />}
          />
        )}
      </OpenOrClosed>
    </>
  );
}
