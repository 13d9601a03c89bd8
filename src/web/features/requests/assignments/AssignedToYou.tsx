import { ChevronRight, Headset } from 'lucide-react';
import type { RequestSummary } from '../../../../contract/api/requests/requests.ts';
import { paths } from '../../../../contract/rules/paths.ts';
import { useFormat } from '../../../i18n/format.ts';
import { ButtonLink } from '../../../ui/Button.tsx';
import { Notice } from '../../../ui/Notice.tsx';
import { useAssignmentTexts } from './texts.ts';

/** For the top of a worker's home page. On a phone, the new jobs start below the first screen. */
export function AssignedToYou({ request }: { request: RequestSummary }) {
  const t = useAssignmentTexts();
  const format = useFormat();
  const startsAt = request.assignment?.startsAt;
  const open = (
    <ButtonLink to={paths.request(request.id)} onwardIcon={ChevronRight}>
      {t('open')}
    </ButtonLink>
  );
  return (
    <Notice tone="waiting" icon={Headset} title={t('chosen')} actions={open}>
      {format.list([
        format.pounds(request.price),
        startsAt ? format.appointment(startsAt) : t('asSoonAs'),
        format.place(request),
      ])}
    </Notice>
  );
}
