import type { ServiceRequest } from '../../../../contract/api/requests/requests.ts';
import { canMoveRequest } from '../../../../contract/rules/lifecycles/request.ts';
import { paths } from '../../../../contract/rules/paths.ts';
import { refusalOf } from '../../../platform/api.ts';
import { pollInterval } from '../../../platform/connection.ts';
import { useApi } from '../../../platform/queries.ts';
import { lastQuoteCall } from '../../../shared/quotes/calls.ts';
import { useShellTexts } from '../../../shared/site/shell-texts.ts';
import { useAllServices, useServiceOf } from '../../../shared/trades/api.ts';
import { TradeIcon } from '../../../shared/trades/TradeIcon.tsx';
import emptySearch from '../../../ui/art/empty-search.svg';
import { ButtonLink } from '../../../ui/Button.tsx';
import { Page } from '../../../ui/Page.tsx';
import { AfterFirstRead, Empty, Loaded } from '../../../ui/States.tsx';
import { useOffers, useRequest } from '../api.ts';
import { projectDaysCall } from '../calls.ts';
import { isOpen, type Project } from './answers/offer-state.ts';
import { QuoteForm } from './QuoteForm.tsx';
import { useQuoteTexts } from './texts.ts';

export function QuotePage({ id }: { id: string }) {
  const t = useQuoteTexts();
  const shell = useShellTexts();
  const serviceOf = useServiceOf();
  const query = useRequest(id);
  const isGone = [400, 403, 404].includes(refusalOf(query.error)?.statusCode ?? 0);
  const trade = query.data && serviceOf(query.data.serviceId);
  const closed = (to: string, label: string) => (
    <Empty picture={emptySearch} title={t('closed')} action={<ButtonLink to={to}>{label}</ButtonLink>} />
  );

  return (
    <Page
      title={t('title')}
      subtitle={query.data?.serviceName}
      back={paths.request(id)}
      aside={trade && <TradeIcon trade={trade} className="size-11" />}
      width="roomy"
    >
      {isGone ? (
        closed(paths.home, shell('goHome'))
      ) : (
        <Loaded query={query}>
          {(request) =>
            request.project && canMoveRequest('makeOffer', request) ? (
              <OpenProject request={request} project={request.project} />
            ) : (
              closed(paths.request(id), t('openRequest'))
            )
          }
        </Loaded>
      )}
    </Page>
  );
}

/** Reads all that the form starts from. */
function OpenProject({ request, project }: { request: ServiceRequest; project: Project }) {
  const offers = useOffers(request.id);
  const days = useApi(...projectDaysCall, { refetchInterval: pollInterval });
  const trades = useAllServices();
  const last = useApi(...lastQuoteCall(request.serviceId));
  const slug = useServiceOf()(request.serviceId).slug;

  if (!offers.data) return <Loaded query={offers}>{() => null}</Loaded>;
  if (!days.data) return <Loaded query={days}>{() => null}</Loaded>;
  if (!trades.data) return <Loaded query={trades}>{() => null}</Loaded>;

  const open = offers.data.find(isOpen);
  const quote = offers.data.findLast(({ isInspection }) => !isInspection);
  return (
    <AfterFirstRead of={[last]} className="">
      {/* A quote that was sent or closed elsewhere opens afresh, and what was typed here is then a draft beside it. */}
      <QuoteForm
        key={quote && isOpen(quote) ? quote.id : 'new'}
        {...{ request, project, slug, open, quote }}
        days={days.data}
        last={last.data ?? undefined}
      />
    </AfterFirstRead>
  );
}
