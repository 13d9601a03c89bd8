import { useParams } from 'react-router';
import { OrderCourier } from '../../../features/couriers/OrderCourier.tsx';
import { OrderPage } from '../../../features/orders/OrderPage.tsx';

export default function Order() {
  const { id = '' } = useParams();
  return <OrderPage key={id} id={id} Courier={OrderCourier} />;
}
