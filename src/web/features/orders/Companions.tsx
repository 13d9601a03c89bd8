import { Boxes } from 'lucide-react';
import { Link } from 'react-router';
import type { Order } from '../../../contract/api/orders/orders.ts';
import { canMove } from '../../../contract/rules/lifecycles/order.ts';
import { defineTexts } from '../../i18n/define-texts.ts';
import { Notice } from '../../ui/Notice.tsx';

const useTexts = defineTexts({
  ready: { ar: 'طلب رقم {{id}} رايح معاه في نفس النقلة.', en: 'Order {{id}} goes on the same trip.' },
  unpaid: {
    ar: 'طلب رقم {{id}} رايح معاه، بس لسه ما اتدفعش.',
    en: 'Order {{id}} goes on the same trip, but is not paid yet.',
  },
  held: { ar: 'طلب رقم {{id}} رايح معاه، بس شحنه واقف.', en: 'Order {{id}} goes on the same trip, but is on hold.' },
  gone: {
    ar: 'طلب رقم {{id}} خرج قبله. رسوم التوصيل زي ما هي.',
    en: 'Order {{id}} has left before this one. The shipping fee stays the same.',
  },
  behind: { ar: 'طلب رقم {{id}} لسه ما اتشحنش.', en: 'Order {{id}}, of the same trip, has not shipped yet.' },
});

function stateOf(other: Order['companions'][number], { status }: Order) {
  if (other.status !== 'placed') return status === 'placed' ? 'gone' : undefined;
  if (status !== 'placed') return 'behind';
  if (other.hold) return 'held';
  return canMove('ship', other, 'admin') ? 'ready' : 'unpaid';
}

/** The other orders of its trip, while any of them has still to leave. */
export function Companions({ order, pathOf }: { order: Order; pathOf: (id: number) => string }) {
  const t = useTexts();
  if (order.status === 'cancelled') return null;
  return order.companions.map((other) => {
    const state = stateOf(other, order);
    return (
      state && (
        <Notice key={other.id} tone={state === 'ready' ? 'info' : 'waiting'} icon={Boxes}>
          <Link to={pathOf(other.id)} className="-my-3 block py-3 font-bold underline">
            {t(state, { id: other.id })}
          </Link>
        </Notice>
      )
    );
  });
}
