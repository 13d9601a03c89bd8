import { useParams } from 'react-router';
import { limits } from '../../../../contract/rules/limits.ts';
import { paths } from '../../../../contract/rules/paths.ts';
import { ownPortfolioCall } from '../../../features/portfolios/calls.ts';
import { usePortfolioLinkTexts } from '../../../features/portfolios/link-texts.ts';
import { JobPage } from '../../../features/portfolios/own/JobPage.tsx';
import { OwnPortfolio } from '../../../features/portfolios/own/OwnPortfolio.tsx';
import { countUsed } from '../../../features/portfolios/PortfolioLinks.tsx';
import { pollInterval } from '../../../platform/connection.ts';
import { useApi } from '../../../platform/queries.ts';
import { Page } from '../../../ui/Page.tsx';
import { Loaded } from '../../../ui/States.tsx';

export default function WorkerPortfolio() {
  const { id } = useParams();
  return id ? <JobPage requestId={id} /> : <AllPhotos />;
}

function AllPhotos() {
  const t = usePortfolioLinkTexts();
  const query = useApi(...ownPortfolioCall, { refetchInterval: pollInterval });
  return (
    <Page
      title={t('myPortfolio')}
      subtitle={query.data && t('used', { used: countUsed(query.data), most: limits.portfolioPhotos })}
      back={paths.workerAccount}
    >
      <Loaded query={query}>{(photos) => <OwnPortfolio photos={photos} />}</Loaded>
    </Page>
  );
}
