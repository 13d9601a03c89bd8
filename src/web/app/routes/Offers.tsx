import { useParams } from 'react-router';
import { firstName } from '../../../contract/input.ts';
import { ChatButton } from '../../features/chat/ChatButton.tsx';
import { FavouriteButton } from '../../features/favourites/FavouriteButton.tsx';
import { PushInvitation } from '../../features/notifications/PushInvitation.tsx';
import { StrandedOrder } from '../../features/orders/JobOrder.tsx';
import { RequestPage } from '../../features/requests/RequestPage.tsx';
import { RatingForm } from '../../features/reviews/RatingForm.tsx';

export default function Offers() {
  const { id = '' } = useParams();
  return (
    <RequestPage
      key={id}
      id={id}
      ratingForm={(request) => <RatingForm requestId={request.id} workerName={firstName(request.worker?.name ?? '')} />}
      chatWith={(receiverId, name) => <ChatButton receiverId={receiverId} name={name} />}
      whileWaiting={<PushInvitation about="inviteForOffers" />}
      strandedOrder={(orderId) => <StrandedOrder key={orderId} id={orderId} />}
      besideWorker={(worker) => <FavouriteButton worker={worker} />}
    />
  );
}
