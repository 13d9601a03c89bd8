import { Megaphone, ShoppingBag, Siren, Tags } from 'lucide-react';
import { useState } from 'react';
import type { Order } from '../../../contract/api/orders/orders.ts';
import type { ServiceRequest } from '../../../contract/api/requests/requests.ts';
import { CallDone } from '../../features/callers/CallDone.tsx';
import { CallerCard } from '../../features/callers/CallerCard.tsx';
import { OrderAnswers, OrderFacts } from '../../features/callers/CallerOrder.tsx';
import { useTexts } from '../../features/callers/texts.ts';
import { OrderBadges } from '../../features/orders/OrderBadges.tsx';
import { CallerRequest, RequestFacts } from '../../features/requests/by-phone/CallerRequest.tsx';
import { PhoneBookingForm } from '../../features/requests/by-phone/PhoneBookingForm.tsx';
import { later } from '../../platform/later.tsx';
import { useChosenParam } from '../../platform/search-params.ts';
import type { ActiveCaller } from '../../shared/console/callers/api.ts';
import { MessageState } from '../../shared/console/callers/MessageState.tsx';
import { StaffNotes } from '../../shared/console/notes/StaffNotes.tsx';
import { Section } from '../../ui/Page.tsx';
import { Tabs } from '../../ui/Tabs.tsx';

const ways = ['menu', 'request', 'urgent', 'shop'] as const;
const icons = { menu: Tags, request: Megaphone, urgent: Siren, shop: ShoppingBag };
const forms = {
  menu: PhoneBookingForm,
  request: later(async () => (await import('../../features/requests/by-phone/PhoneRequestForm.tsx')).PhoneRequestForm),
  urgent: later(async () => (await import('../../features/requests/by-phone/PhoneCallForm.tsx')).PhoneCallForm),
  shop: later(async () => (await import('../../features/callers/PhoneOrderForm.tsx')).PhoneOrderForm),
};

const OPEN_AT_FIRST = 3;

/** All that a clerk does for a customer who is on the phone. */
export function CallDesk({ caller }: { caller: ActiveCaller }) {
  return (
    <div className="grid grid-cols-1 items-start gap-4 lg:grid-cols-[minmax(0,1fr)_21rem] lg:grid-rows-[auto_1fr]">
      <div className="flex flex-col gap-2 lg:col-start-2">
        <CallerCard caller={caller} />
        <MessageState caller={caller} />
      </div>
      <div className="flex flex-col gap-3 lg:col-start-1 lg:row-span-2 lg:row-start-1">
        <NewBusiness caller={caller} />
      </div>
      <div className="flex flex-col gap-4">
        <OpenBusiness caller={caller} />
        <StaffNotes about={{ userId: caller.id }} />
      </div>
    </div>
  );
}

function NewBusiness({ caller }: { caller: ActiveCaller }) {
  const t = useTexts();
  const [way, setWay] = useChosenParam('way', ways);
  const [made, setMade] = useState<ServiceRequest | Order>();
  const Form = forms[way];

  if (made) {
    return (
      <CallDone onMore={() => setMade(undefined)}>
        {'kind' in made ? <RequestFacts request={made} /> : <OrderFacts order={made} />}
      </CallDone>
    );
  }
  const tabs = ways.map((value) => ({ value, label: t(value), icon: icons[value] }));
  return (
    <>
      <Tabs label={t('what')} tabs={tabs} value={way} onChange={setWay} />
      <div className="card p-4">
        <Form caller={caller} onDone={setMade} />
      </div>
    </>
  );
}

function OpenBusiness({ caller }: { caller: ActiveCaller }) {
  const t = useTexts();
  const { requests, orders } = caller;
  return (
    <Section title={t('underWay')}>
      {requests.length + orders.length === 0 && <p className="text-sm text-muted">{t('nothingOpen')}</p>}
      <ul className="flex flex-col gap-3 *:flex *:flex-col *:gap-2 *:card *:p-3 empty:hidden">
        {requests.map((request, index) => (
          <li key={`request ${request.id}`}>
            <CallerRequest caller={caller} summary={request} startsOpen={index < OPEN_AT_FIRST} />
          </li>
        ))}
        {orders.map((order) => (
          <li key={`order ${order.id}`}>
            <OrderFacts order={order} badges={<OrderBadges order={order} />} />
            <OrderAnswers userId={caller.id} order={order} />
          </li>
        ))}
      </ul>
    </Section>
  );
}
