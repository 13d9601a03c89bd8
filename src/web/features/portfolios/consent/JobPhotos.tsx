import { Camera } from 'lucide-react';
import { paths } from '../../../../contract/rules/paths.ts';
import { pollInterval } from '../../../platform/connection.ts';
import { useLogin } from '../../../platform/login.ts';
import { useApi } from '../../../platform/queries.ts';
import { LinkRow } from '../../../ui/LinkRow.tsx';
import { jobPortfolioCall } from '../calls.ts';
import { ConsentCard } from './ConsentCard.tsx';
import { useConsentTexts } from './texts.ts';

/** On a completed job's page: the customer's consent, or the worker's way to ask for it. */
export function JobPhotos({ requestId }: { requestId: number }) {
  const t = useConsentTexts();
  const isCustomer = useLogin()?.role === 'Customer';
  const { data: job } = useApi(...jobPortfolioCall(String(requestId)), { refetchInterval: isCustomer && pollInterval });
  if (!job) return null;
  if (isCustomer) return <ConsentCard job={job} />;

  const hasPhotos = job.photos.length > 0;
  if (job.obstacle && !hasPhotos) return null;
  return (
    <LinkRow
      to={paths.portfolio(requestId)}
      lead={<Camera size={22} />}
      title={t(hasPhotos ? 'ownPhotos' : 'showWork')}
      detail={hasPhotos ? undefined : t('showWorkWhy')}
    />
  );
}
