import { useParams } from 'react-router';
import { DispatchPanel } from '../../../features/dispatch/DispatchPanel.tsx';
import { ConsoleRequest } from '../../../features/requests/console/ConsoleRequest.tsx';
import { later } from '../../../platform/later.tsx';

const ByPhone = later(async () => (await import('../../../features/requests/by-phone/ByPhone.tsx')).ByPhone);
const RequestRating = later(async () => (await import('../../parts/RequestRating.tsx')).RequestRating);

export default function AdminRequest() {
  const { id = '' } = useParams();
  return (
    <ConsoleRequest
      key={id}
      id={id}
      dispatch={(request) => <DispatchPanel requestId={request.id} />}
      givenRating={(request) => <RequestRating request={request} />}
      extra={(request) => <ByPhone request={request} />}
    />
  );
}
