import { useParams } from 'react-router';
import { QuotePage } from '../../../features/requests/quotes/QuotePage.tsx';

export default function Quote() {
  const { id = '' } = useParams();
  return <QuotePage key={id} id={id} />;
}
