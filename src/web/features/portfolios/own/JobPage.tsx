import { paths } from '../../../../contract/rules/paths.ts';
import { useFormat } from '../../../i18n/format.ts';
import { isAbsent } from '../../../platform/api.ts';
import { pollInterval } from '../../../platform/connection.ts';
import { useApi } from '../../../platform/queries.ts';
import { ButtonLink } from '../../../ui/Button.tsx';
import { Page } from '../../../ui/Page.tsx';
import { Empty, Loaded } from '../../../ui/States.tsx';
import { jobPortfolioCall } from '../calls.ts';
import { AskForm } from './AskForm.tsx';
import { useOwnPortfolioTexts } from './texts.ts';

export function JobPage({ requestId }: { requestId: string }) {
  const t = useOwnPortfolioTexts();
  const format = useFormat();
  const query = useApi(...jobPortfolioCall(requestId), { refetchInterval: pollInterval });
  const { data: job } = query;
  return (
    <Page
      title={t('jobPhotos')}
      subtitle={job && format.list([t('requestNumber', { id: job.id }), format.day(job.completedAt)])}
      back={paths.portfolio()}
    >
      {isAbsent(query.error) ? (
        <Empty title={t('noSuchJob')} action={<ButtonLink to={paths.portfolio()}>{t('toPortfolio')}</ButtonLink>} />
      ) : (
        <Loaded query={query}>{(loaded) => <AskForm key={loaded.id} job={loaded} />}</Loaded>
      )}
    </Page>
  );
}
