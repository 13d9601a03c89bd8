import { Navigate, useParams } from 'react-router';
import { firstName } from '../../../../contract/rules/input.ts';
import { paths } from '../../../../contract/rules/paths.ts';
import { ChatButton } from '../../../features/chat/ChatButton.tsx';
import { FavouriteButton } from '../../../features/favourites/FavouriteButton.tsx';
import { PushInvitation } from '../../../features/notifications/PushInvitation.tsx';
import { RequestPage } from '../../../features/requests/RequestPage.tsx';
import { later } from '../../../platform/later.tsx';
import { useLogin } from '../../../platform/login.ts';
import { Skeleton } from '../../../ui/States.tsx';

const RatingForm = later(async () => (await import('../../../features/reviews/RatingForm.tsx')).RatingForm, {
  meanwhile: <Skeleton count={1} shape="h-156 rounded-card" />,
});

const RequestRating = later(async () => (await import('../../parts/RequestRating.tsx')).RequestRating, {
  meanwhile: <Skeleton count={1} shape="h-32 rounded-card" />,
});

const NextTime = later(async () => (await import('../../../features/coming-back/NextTime.tsx')).NextTime, {
  meanwhile: <Skeleton count={1} shape="h-40 rounded-card" />,
});

const JobPhotos = later(async () => (await import('../../../features/portfolios/consent/JobPhotos.tsx')).JobPhotos);

const StrandedOrder = later(async () => (await import('../../../features/orders/JobOrder.tsx')).StrandedOrder);

export default function RequestDetails() {
  const { id = '' } = useParams();
  // Older notices lead staff here.
  if (useLogin()?.role === 'Admin') return <Navigate to={paths.admin.request(id)} replace />;
  return (
    <RequestPage
      key={id}
      id={id}
      ratingForm={(request) => <RatingForm requestId={request.id} workerName={firstName(request.worker?.name ?? '')} />}
      givenRating={(request) => <RequestRating request={request} />}
      chatWith={(receiverId, name) => <ChatButton receiverId={receiverId} name={name} />}
      whileWaiting={<PushInvitation about="inviteForOffers" />}
      onceCompleted={<NextTime requestId={Number(id)} />}
      JobPhotos={JobPhotos}
      strandedOrder={(orderId) => <StrandedOrder key={orderId} id={orderId} />}
      besideWorker={(worker) => <FavouriteButton worker={worker} />}
    />
  );
}
