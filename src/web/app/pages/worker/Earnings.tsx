import { StatementLink } from '../../../features/commission/own/OwnStatement.tsx';
import { FlagButton } from '../../../features/flags/FlagButton.tsx';
import { Reputation } from '../../../features/reviews/Reputation.tsx';
import { WorkerReviews } from '../../../features/reviews/ReviewLists.tsx';
import { RevenueCard, StatisticsDetails } from '../../../features/workers/Revenue.tsx';
import { HeadlineFigures } from '../../../features/workers/WorkerBanner.tsx';
import { useLogin } from '../../../platform/login.ts';
import { useShellTexts } from '../../../shared/site/shell-texts.ts';
import { Page } from '../../../ui/Page.tsx';

export default function Earnings() {
  const t = useShellTexts();
  const login = useLogin();
  return (
    <Page title={t('myEarnings')} width="roomy">
      <div className="grid grid-cols-1 items-start gap-4 md:grid-cols-2">
        <div className="flex flex-col gap-4">
          <HeadlineFigures />
          <RevenueCard />
          {login?.isWorkerApproved && <StatementLink />}
          <StatisticsDetails />
          {login?.isWorkerApproved && <Reputation workerId={login.userId} />}
        </div>
        {login?.isWorkerApproved && (
          <WorkerReviews workerId={login.userId} cornerOf={(id, kind) => <FlagButton kind={kind} subjectId={id} />} />
        )}
      </div>
    </Page>
  );
}
