import { useParams } from 'react-router';
import { DispatchPanel } from '../../../features/dispatch/DispatchPanel.tsx';
import { ConsoleRequest } from '../../../features/requests/console/ConsoleRequest.tsx';

export default function AdminRequest() {
  const { id = '' } = useParams();
  return <ConsoleRequest key={id} id={id} dispatch={(request) => <DispatchPanel requestId={request.id} />} />;
}
