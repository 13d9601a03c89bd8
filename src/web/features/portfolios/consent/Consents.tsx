import { Link } from 'react-router';
import { paths } from '../../../../contract/rules/paths.ts';
import { useFormat } from '../../../i18n/format.ts';
import { pollInterval } from '../../../platform/connection.ts';
import { usePaged } from '../../../platform/queries.ts';
import { useServiceOf } from '../../../shared/trades/api.ts';
import { ButtonLink } from '../../../ui/Button.tsx';
import { Empty, PagedList } from '../../../ui/States.tsx';
import { ConsentCard } from './ConsentCard.tsx';
import { useConsentTexts } from './texts.ts';

/** Every job of the customer's whose photos are asked about or on show. */
export function Consents() {
  const t = useConsentTexts();
  const format = useFormat();
  const serviceOf = useServiceOf();
  const jobs = usePaged('GET /api/Account/photo-consents', {}, { refetchInterval: pollInterval });
  const empty = (
    <Empty title={t('none')} action={<ButtonLink to={paths.ownRequests}>{t('myRequests')}</ButtonLink>}>
      {t('noneWhy')}
    </Empty>
  );

  return (
    <PagedList query={jobs} shape="h-72 rounded-card" empty={empty}>
      {(job) => (
        <li key={job.id} className="flex flex-col gap-3">
          <ConsentCard
            job={job}
            about={
              <Link to={paths.request(job.id)} className="-my-3 inline-block py-3.5 text-sm text-petrol-700 underline">
                {format.list([
                  serviceOf(job.serviceId).name,
                  t('requestNumber', { id: job.id }),
                  format.day(job.completedAt),
                ])}
              </Link>
            }
          />
        </li>
      )}
    </PagedList>
  );
}
