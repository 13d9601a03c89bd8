// The API's types, by route. Type imports only: no schema reaches the browser.
import type { z } from 'zod';
import type * as accounts from '../../contract/accounts.ts';
import type * as cart from '../../contract/cart.ts';
import type * as cases from '../../contract/cases.ts';
import type * as catalogAdmin from '../../contract/catalog-admin.ts';
import type * as catalogFiles from '../../contract/catalog-files.ts';
import type * as catalog from '../../contract/catalog.ts';
import type * as chatReports from '../../contract/chat-reports.ts';
import type * as chat from '../../contract/chat.ts';
import type * as commission from '../../contract/commission.ts';
import type * as contact from '../../contract/contact.ts';
import type * as dashboard from '../../contract/dashboard.ts';
import type * as demo from '../../contract/demo.ts';
import type { Endpoint } from '../../contract/endpoint.ts';
import type * as favourites from '../../contract/favourites.ts';
import type * as flags from '../../contract/flags.ts';
import type * as jobMoney from '../../contract/job-money.ts';
import type * as priceGuide from '../../contract/price-guide.ts';
import type * as notifications from '../../contract/notifications.ts';
import type * as offers from '../../contract/offers.ts';
import type * as ordersAdmin from '../../contract/orders-admin.ts';
import type * as orders from '../../contract/orders.ts';
import type * as pages from '../../contract/pages.ts';
import type * as people from '../../contract/people.ts';
import type * as privacy from '../../contract/privacy.ts';
import type * as promotions from '../../contract/promotions.ts';
import type * as moves from '../../contract/request-moves.ts';
import type * as requestsAdmin from '../../contract/requests-admin.ts';
import type * as requests from '../../contract/requests.ts';
import type * as reviews from '../../contract/reviews.ts';
import type * as settings from '../../contract/settings.ts';
import type * as verification from '../../contract/verification.ts';
import type * as voice from '../../contract/voice.ts';
import type * as workers from '../../contract/workers.ts';

type EndpointsOf<Area> = Area extends unknown ? Extract<Area[keyof Area], Endpoint> : never;

type Endpoints = EndpointsOf<
  | typeof accounts
  | typeof cart
  | typeof cases
  | typeof catalog
  | typeof catalogAdmin
  | typeof catalogFiles
  | typeof chat
  | typeof chatReports
  | typeof commission
  | typeof contact
  | typeof dashboard
  | typeof demo
  | typeof favourites
  | typeof flags
  | typeof jobMoney
  | typeof priceGuide
  | typeof notifications
  | typeof offers
  | typeof orders
  | typeof ordersAdmin
  | typeof pages
  | typeof people
  | typeof privacy
  | typeof promotions
  | typeof moves
  | typeof requests
  | typeof requestsAdmin
  | typeof reviews
  | typeof settings
  | typeof verification
  | typeof voice
  | typeof workers
>;

type ByRoute = { [E in Endpoints as E['route']]: E };

export type Route = keyof ByRoute;

/** The server reads what people type, so any single value may be sent as text. */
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

/** What `useApi` is given or, with `pages`, `usePaged`. */
export type Call = { [R in Route]: [route: R, input: Input<R>, kind?: 'pages'] }[Route];
