// The API's types, by route. Type imports only: no schema reaches the browser.
import type { z } from 'zod';
import type * as accounts from '../../contract/api/accounts/accounts.ts';
import type * as addresses from '../../contract/api/addresses/addresses.ts';
import type * as challenges from '../../contract/api/accounts/challenges.ts';
import type * as credentials from '../../contract/api/accounts/credentials.ts';
import type * as logins from '../../contract/api/accounts/logins.ts';
import type * as totp from '../../contract/api/accounts/totp.ts';
import type * as phoneLogin from '../../contract/api/accounts/phone-login.ts';
import type * as calculators from '../../contract/api/calculators/calculators.ts';
import type * as hours from '../../contract/api/calendar/hours.ts';
import type * as slots from '../../contract/api/calendar/slots.ts';
import type * as byPhone from '../../contract/api/callers/by-phone.ts';
import type * as callers from '../../contract/api/callers/callers.ts';
import type * as cart from '../../contract/api/cart/cart.ts';
import type * as catalogAdmin from '../../contract/api/catalog/admin.ts';
import type * as catalog from '../../contract/api/catalog/catalog.ts';
import type * as facets from '../../contract/api/catalog/facets.ts';
import type * as families from '../../contract/api/catalog/families.ts';
import type * as catalogFiles from '../../contract/api/catalog/import-export.ts';
import type * as units from '../../contract/api/catalog/units.ts';
import type * as chat from '../../contract/api/chat/chat.ts';
import type * as chatReports from '../../contract/api/chat/reports.ts';
import type * as homes from '../../contract/api/coming-back/homes.ts';
import type * as rebooking from '../../contract/api/coming-back/rebooking.ts';
import type * as reminders from '../../contract/api/coming-back/reminders.ts';
import type * as commission from '../../contract/api/commission/commission.ts';
import type * as commissionReceipts from '../../contract/api/commission/receipts.ts';
import type * as commissionTerms from '../../contract/api/commission/terms.ts';
import type * as contact from '../../contract/api/contact/contact.ts';
import type * as coupons from '../../contract/api/coupons/coupons.ts';
import type * as courier from '../../contract/api/couriers/courier.ts';
import type * as runs from '../../contract/api/couriers/runs.ts';
import type * as dashboard from '../../contract/api/dashboard/dashboard.ts';
import type * as deliveryFees from '../../contract/api/delivery/fees.ts';
import type * as deliverySlots from '../../contract/api/delivery/slots.ts';
import type * as demo from '../../contract/api/demo/demo.ts';
import type * as board from '../../contract/api/dispatch/board.ts';
import type * as demand from '../../contract/api/dispatch/demand.ts';
import type * as dispatch from '../../contract/api/dispatch/dispatch.ts';
import type { Endpoint } from '../../contract/api/endpoint.ts';
import type * as enrolment from '../../contract/api/enrolment/enrolment.ts';
import type * as favourites from '../../contract/api/favourites/favourites.ts';
import type * as flags from '../../contract/api/flags/flags.ts';
import type * as cases from '../../contract/api/jobs/cases.ts';
import type * as jobs from '../../contract/api/jobs/jobs.ts';
import type * as priceGuide from '../../contract/api/jobs/price-guide.ts';
import type * as visitAlerts from '../../contract/api/jobs/visit-alerts.ts';
import type * as voice from '../../contract/api/media/voice.ts';
import type * as menuAdmin from '../../contract/api/menu/admin.ts';
import type * as menu from '../../contract/api/menu/menu.ts';
import type * as search from '../../contract/api/menu/search.ts';
import type * as messaging from '../../contract/api/messaging/messaging.ts';
import type * as notes from '../../contract/api/notes/notes.ts';
import type * as notifications from '../../contract/api/notifications/notifications.ts';
import type * as ordersAdmin from '../../contract/api/orders/admin.ts';
import type * as orders from '../../contract/api/orders/orders.ts';
import type * as numbers from '../../contract/api/people/numbers.ts';
import type * as people from '../../contract/api/people/people.ts';
import type * as staff from '../../contract/api/people/staff.ts';
import type * as districtsAdmin from '../../contract/api/places/admin.ts';
import type * as districts from '../../contract/api/places/districts.ts';
import type * as portfolios from '../../contract/api/portfolios/portfolios.ts';
import type * as privacy from '../../contract/api/privacy/privacy.ts';
import type * as projectMoves from '../../contract/api/projects/moves.ts';
import type * as quotes from '../../contract/api/projects/quotes.ts';
import type * as promotions from '../../contract/api/promotions/promotions.ts';
import type * as publicPages from '../../contract/api/public-pages/public-pages.ts';
import type * as requestsAdmin from '../../contract/api/requests/admin.ts';
import type * as agenda from '../../contract/api/requests/agenda.ts';
import type * as jobMoney from '../../contract/api/requests/bill-moves.ts';
import type * as moves from '../../contract/api/requests/moves.ts';
import type * as menuJobs from '../../contract/api/requests/menu-jobs.ts';
import type * as offers from '../../contract/api/requests/offers.ts';
import type * as requests from '../../contract/api/requests/requests.ts';
import type * as sharedVisit from '../../contract/api/requests/shared-visit.ts';
import type * as urgent from '../../contract/api/requests/urgent.ts';
import type * as facts from '../../contract/api/workers/facts.ts';
import type * as reviews from '../../contract/api/reviews/reviews.ts';
import type * as pages from '../../contract/api/settings/pages.ts';
import type * as security from '../../contract/api/settings/security.ts';
import type * as settings from '../../contract/api/settings/settings.ts';
import type * as trades from '../../contract/api/trades/trades.ts';
import type * as availability from '../../contract/api/workers/availability.ts';
import type * as verification from '../../contract/api/workers/verification.ts';
import type * as workers from '../../contract/api/workers/workers.ts';

type EndpointsOf<Area> = Area extends unknown ? Extract<Area[keyof Area], Endpoint> : never;

type Endpoints = EndpointsOf<
  | typeof accounts
  | typeof addresses
  | typeof homes
  | typeof rebooking
  | typeof reminders
  | typeof agenda
  | typeof availability
  | typeof calculators
  | typeof byPhone
  | typeof callers
  | typeof cart
  | typeof cases
  | typeof catalog
  | typeof catalogAdmin
  | typeof catalogFiles
  | typeof facets
  | typeof families
  | typeof challenges
  | typeof chat
  | typeof chatReports
  | typeof commission
  | typeof commissionReceipts
  | typeof commissionTerms
  | typeof contact
  | typeof coupons
  | typeof credentials
  | typeof dashboard
  | typeof deliveryFees
  | typeof demo
  | typeof board
  | typeof demand
  | typeof dispatch
  | typeof districts
  | typeof districtsAdmin
  | typeof enrolment
  | typeof favourites
  | typeof flags
  | typeof hours
  | typeof jobs
  | typeof jobMoney
  | typeof priceGuide
  | typeof logins
  | typeof menu
  | typeof menuAdmin
  | typeof messaging
  | typeof notes
  | typeof notifications
  | typeof numbers
  | typeof offers
  | typeof deliverySlots
  | typeof orders
  | typeof ordersAdmin
  | typeof pages
  | typeof people
  | typeof phoneLogin
  | typeof privacy
  | typeof projectMoves
  | typeof quotes
  | typeof portfolios
  | typeof promotions
  | typeof publicPages
  | typeof menuJobs
  | typeof moves
  | typeof requests
  | typeof requestsAdmin
  | typeof reviews
  | typeof facts
  | typeof search
  | typeof security
  | typeof settings
  | typeof slots
  | typeof sharedVisit
  | typeof staff
  | typeof courier
  | typeof runs
  | typeof totp
  | typeof trades
  | typeof units
  | typeof urgent
  | typeof verification
  | typeof visitAlerts
  | typeof voice
  | typeof workers
>;

type ByRoute = { [E in Endpoints as E['route']]: E };

export type Route = keyof ByRoute;

/** The server parses what users type, so any single value may be sent as text. */
type Typed<Value> = Value extends Uint8Array
  ? Blob
  : Value extends string | number
    ? Value | string
    : Value extends object
      ? { [Key in keyof Value]: Typed<Value[Key]> }
      : Value;

type Part<R extends Route, Name extends string> =
  ByRoute[R] extends Record<Name, infer Schema extends z.ZodType>
    ? Record<string, never> extends z.output<Schema>
      ? Partial<Record<Name, Typed<z.output<Schema>>>>
      : Record<Name, Typed<z.output<Schema>>>
    : Partial<Record<Name, never>>;

export type Input<R extends Route> = Part<R, 'params'> & Part<R, 'query'> & Part<R, 'body'>;
export type Body<R extends Route> = NonNullable<Input<R>['body']>;
export type Reply<R extends Route> = z.output<ByRoute[R]['reply']>;

/** The arguments of `useApi` or, when marked `pages`, of `usePaged`. */
export type Call = { [R in Route]: [route: R, input: Input<R>, kind?: 'pages'] }[Route];
