import { useState } from 'react';
import { CartPage } from '../../../features/cart/CartPage.tsx';
import { Checkout } from '../../../features/orders/Checkout.tsx';
import { LatestOrder } from '../../../features/orders/LatestOrder.tsx';

export default function Cart() {
  const [state, setState] = useState<string>();
  return (
    <CartPage
      state={state}
      latestOrder={<LatestOrder />}
      checkout={(parts) => <Checkout {...parts} onState={setState} />}
    />
  );
}
