// The addresses of the site's pages. Notices, mail and shared links keep them, so a released one never changes.
// The router builds its patterns from the same functions: `paths.request(':id')`.

import type { PageName } from './page-names.ts';

type Id = string | number;

/** The path with a query made of the values that are given. */
export function withQuery(path: string, values: Record<string, Id | null | undefined>): string {
  const query = new URLSearchParams();
  for (const [name, value] of Object.entries(values)) if (value) query.set(name, String(value));
  return query.size > 0 ? `${path}?${query.toString()}` : path;
}

/** A list's page, or with an id, the page of one of its items. */
const listAt = (path: string) => (id?: Id) => (id === undefined ? path : `${path}/${id}`);

const auth = (role: string, service: string) => `/auth/${role}/${service}`;

export const paths = {
  home: '/',
  textPage: (name: PageName) => `/${name}`,
  contact: '/contact',
  notifications: '/notifications',
  unsubscribe: '/unsubscribe',
  security: '/security',
  securityStep: (step: string) => `/security/${step}`,
  addresses: '/addresses',

  chooseRole: '/init',
  auth,
  joinAsCustomer: withQuery(auth('client', 'services'), { mode: 'register' }),
  joinAsWorker: withQuery(auth('worker', 'services'), { mode: 'register' }),
  lastStep: '/last-step',
  forgotPassword: '/forgot-password',
  verifyCode: '/verify-otp',
  resetPassword: '/reset-password',

  customerAccount: '/client-info',
  ownRequests: '/requests',
  newRequest: '/add-service-request',
  urgent: '/urgent',
  request: (id: Id) => `/Offers/${id}`,
  quote: (requestId: Id) => `/Offers/${requestId}/quote`,
  receipt: (requestId: Id) => `/Offers/${requestId}/receipt`,
  bookAgain: (requestId: Id) => `/Offers/${requestId}/again`,
  homeLog: listAt('/home-log'),
  reminders: '/reminders',
  /** The token is the fragment, which a browser sends to no server, so it reaches no log and no referrer. */
  sharedVisit: (token?: string) => (token ? `/at-home#${token}` : '/at-home'),
  favouriteWorkers: '/fav-workers',

  menu: listAt('/menu'),
  book: '/book',

  workerDirectory: '/services',
  /** By slugs, which outlast a renaming. */
  trade: (trade: string, district?: string) => `/services/${trade}${district ? `/${district}` : ''}`,
  worker: (id: Id) => `/workers/${id}`,
  workerAccount: '/account',
  workerReach: '/reach',
  workerHours: '/hours',
  workerDetails: '/WorkerInfo',
  /** The worker's own. With a request's id, the page for that job's photos. */
  portfolio: listAt('/portfolio'),
  photoConsents: '/photo-consents',
  earnings: '/earnings',
  statement: '/statement',

  shop: listAt('/products-category'),
  product: (id: Id) => `/products-details/${id}`,
  calculators: '/calculators',
  favouriteProducts: '/fav',
  cart: '/cart',
  orders: listAt('/orders'),
  invoice: (orderId: Id) => `/orders/${orderId}/invoice`,
  /** The token is the fragment, as in `sharedVisit`. */
  courier: (token?: string) => (token ? `/courier#${token}` : '/courier'),

  chats: '/chat',
  chat: (chatId: Id, receiverId: string) => `/chat/${chatId}/${receiverId}`,

  demoInbox: '/demo/inbox',

  admin: {
    home: '/admin',
    more: '/admin/more',
    requests: '/admin/requests',
    request: (id: Id) => `/admin/requests/${id}`,
    /** The page for taking a call. With a customer's id, it opens on that customer. */
    caller: listAt('/admin/caller'),
    staff: listAt('/admin/staff'),
    board: '/admin/board',
    demand: '/admin/demand',
    audit: '/admin/audit',
    districts: '/admin/districts',
    security: '/admin/security',
    twoStep: '/admin/two-step',
    notifications: '/admin/notifications',
    workers: listAt('/admin/workers'),
    enrolments: listAt('/admin/enrolments'),
    people: listAt('/admin/people'),
    flags: listAt('/admin/flags'),
    messages: listAt('/admin/messages'),
    statements: listAt('/admin/statements'),
    cases: listAt('/admin/cases'),
    visitAlerts: listAt('/admin/visit-alerts'),
    chatReports: listAt('/admin/reports'),
    orders: listAt('/admin/orders'),
    runs: listAt('/admin/runs'),
    runSheet: (id: Id) => `/admin/runs/${id}/sheet`,
    products: listAt('/admin/products'),
    coupons: listAt('/admin/coupons'),
    menu: listAt('/admin/menu'),
    families: listAt('/admin/families'),
    shop: listAt('/admin/shop'),
    delivery: listAt('/admin/delivery'),
    settings: listAt('/admin/settings'),
  },
};
