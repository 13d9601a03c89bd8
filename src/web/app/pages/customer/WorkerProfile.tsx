import { useParams } from 'react-router';
import { paths } from '../../../../contract/rules/paths.ts';
import { ChatButton } from '../../../features/chat/ChatButton.tsx';
import { FavouriteButton } from '../../../features/favourites/FavouriteButton.tsx';
import { FlagButton } from '../../../features/flags/FlagButton.tsx';
import { portfolioCall } from '../../../features/portfolios/calls.ts';
import { Gallery } from '../../../features/portfolios/Gallery.tsx';
import { WorkerPromotions } from '../../../features/promotions/PromotionLists.tsx';
import { InviteToProject } from '../../../features/requests/projects/InviteToProject.tsx';
import { Reputation } from '../../../features/reviews/Reputation.tsx';
import { WorkerReviews } from '../../../features/reviews/ReviewLists.tsx';
import { useWorker } from '../../../features/workers/api.ts';
import { BookFromMenu } from '../../../features/workers/BookFromMenu.tsx';
import { PublicProfile, DirectRequestBar } from '../../../features/workers/PublicProfile.tsx';
import { useWorkerTexts } from '../../../features/workers/texts.ts';
import { isAbsent } from '../../../platform/api.ts';
import { useLogin } from '../../../platform/login.ts';
import { useApi } from '../../../platform/queries.ts';
import { TakesNoJobs } from '../../../shared/workers/TakesNoJobs.tsx';
import { Page } from '../../../ui/Page.tsx';
import { Loaded } from '../../../ui/States.tsx';
import NotFound from '../site/NotFound.tsx';

export default function WorkerProfile() {
  const t = useWorkerTexts();
  const login = useLogin();
  const role = login?.role ?? 'Customer';
  const { id: workerId = '' } = useParams();
  const query = useWorker(workerId);
  // Photos that came later would push the buttons from under the finger.
  const { isLoading, failureCount } = useApi(...portfolioCall(workerId));
  const awaitsPhotos = isLoading && failureCount === 0;
  const isOwn = login?.userId === workerId;
  if (isAbsent(query.error)) return <NotFound />;

  return (
    <Page
      title={t('profile')}
      tabTitle={query.data?.name}
      back={paths.workerDirectory}
      aside={query.data && <FavouriteButton worker={query.data} />}
    >
      <Loaded query={awaitsPhotos ? { ...query, data: undefined } : query}>
        {(worker) => (
          <>
            <PublicProfile worker={worker} />
            {!worker.takesJobs && <TakesNoJobs />}
            {login?.role === 'Customer' && worker.takesJobs && <InviteToProject worker={worker} />}
            <Gallery
              workerId={worker.id}
              cornerOf={(id) => !isOwn && <FlagButton key={id} kind="portfolioPhoto" subjectId={id} />}
            />
            {role === 'Customer' && <BookFromMenu worker={worker} />}
            {role === 'Customer' && <ChatButton receiverId={worker.id} />}
            <Reputation workerId={worker.id} />
            <WorkerPromotions workerId={worker.id} cornerOf={(id) => <FlagButton kind="promotion" subjectId={id} />} />
            <WorkerReviews workerId={worker.id} cornerOf={(id, kind) => <FlagButton kind={kind} subjectId={id} />} />
            <DirectRequestBar worker={worker} />
          </>
        )}
      </Loaded>
    </Page>
  );
}
