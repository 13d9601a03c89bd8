import { Headset } from 'lucide-react';
import type { Assignment } from '../../../../contract/api/requests/requests.ts';
import { useFormat } from '../../../i18n/format.ts';
import { Notice } from '../../../ui/Notice.tsx';
import { useAssignmentTexts } from './texts.ts';

/** Tells the customer, or the worker whom staff have asked, that an assignment waits. */
export function AssignmentNotice({ assignment, isWorker }: { assignment: Assignment; isWorker: boolean }) {
  const t = useAssignmentTexts();
  const format = useFormat();
  const { workerName: name, startsAt, price } = assignment;
  const when = startsAt ? format.appointment(startsAt) : t('asSoonAs');

  return isWorker ? (
    <Notice tone="info" icon={Headset} title={t('chosen')}>
      {t(startsAt ? 'wantedAt' : 'wantedNow', { when })}
    </Notice>
  ) : (
    <Notice tone="waiting" icon={Headset} title={t('asked', { name })}>
      {t('askedHow', { when, price: format.pounds(price) })}
    </Notice>
  );
}
