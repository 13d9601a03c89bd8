import { useParams } from 'react-router';
import type { Rebooking } from '../../../../contract/api/coming-back/rebooking.ts';
import { paths } from '../../../../contract/rules/paths.ts';
import { planOf } from '../../../features/coming-back/again/plan.ts';
import { useRebooking } from '../../../features/coming-back/api.ts';
import { useComingBackTexts } from '../../../features/coming-back/texts.ts';
import { useFormat } from '../../../i18n/format.ts';
import { refusalOf } from '../../../platform/api.ts';
import { later } from '../../../platform/later.tsx';
import { useSearchParam } from '../../../platform/search-params.ts';
import { type OwnDetails, WithOwnDetails } from '../../../shared/addresses/WithOwnDetails.tsx';
import { useServices } from '../../../shared/trades/api.ts';
import { Page } from '../../../ui/Page.tsx';
import { Loaded, Skeleton } from '../../../ui/States.tsx';

// A job needs only one of the two forms.
const RequestAgain = later(
  async () => (await import('../../../features/requests/again/RequestAgain.tsx')).RequestAgain,
  {
    meanwhile: <Skeleton />,
  },
);
const BookingAgain = later(
  async () => (await import('../../../features/requests/again/BookingAgain.tsx')).BookingAgain,
  {
    meanwhile: <Skeleton />,
  },
);

// Most bookings from the menu need neither of these.
const WhatChanged = later(
  async () => (await import('../../../features/coming-back/again/WhatChanged.tsx')).WhatChanged,
);
const CannotBook = later(async () => (await import('../../../features/coming-back/again/CannotBook.tsx')).CannotBook);

/** The booking form or the request form, filled in from a completed job. `?with=` and `?as=` choose other ways to book. */
export default function BookAgain() {
  const t = useComingBackTexts();
  const format = useFormat();
  const { id = '' } = useParams();
  const query = useRebooking(id);
  const refusal = refusalOf(query.error);

  return (
    <Page
      title={t('bookAgain')}
      subtitle={query.data && t('likeJobOf', { day: format.fullDate(query.data.work.doneOn) })}
      back={paths.request(id)}
    >
      {refusal && [400, 404, 409].includes(refusal.statusCode) ? (
        <CannotBook refusal={refusal.message} />
      ) : (
        <WithOwnDetails>
          {(own) => (
            <Loaded query={query}>{(rebooking) => <FilledIn key={id} rebooking={rebooking} own={own} />}</Loaded>
          )}
        </WithOwnDetails>
      )}
    </Page>
  );
}

function FilledIn({ rebooking, own }: { rebooking: Rebooking; own: OwnDetails }) {
  const services = useServices();
  const plan = planOf(rebooking, { with: useSearchParam('with')[0], as: useSearchParam('as')[0] });
  const { worker, items, withAnyone, forOffers } = plan;
  if (!rebooking.isTradeListed) return <CannotBook />;

  return (
    <>
      {!plan.isAsBooked && <WhatChanged rebooking={rebooking} plan={plan} />}
      {plan.isFromMenu ? (
        <BookingAgain {...own} {...{ rebooking, worker, items, withAnyone }} asRequest={forOffers} />
      ) : (
        <Loaded query={services}>
          {(listed) => <RequestAgain {...own} {...{ rebooking, worker }} services={listed} />}
        </Loaded>
      )}
    </>
  );
}
