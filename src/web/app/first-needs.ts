// What the pages that people arrive on need first, so that none of it waits for the rest.
// The head start in index.html bundles this too, so it imports only types. A browser test holds it to the pages.
import type { Login } from '../../contract/api/accounts/accounts.ts';
import type { Call } from '../platform/endpoints.ts';

export interface Needs {
  /** The name of its file in `routes`. */
  page?: string;
  calls: Call[];
}

export const everyPagesCalls: Call[] = [
  ['GET /api/site', {}],
  ['GET /api/Service/all', { query: { includeHidden: true } }],
];

export function needsOf({ pathname, search }: { pathname: string; search: string }, login: Login | undefined): Needs {
  const [, section, id] = pathname.split('/');
  const categories: Call = ['GET /api/categories', {}];
  // With a filter in the address, the page asks for its list by itself.
  const unfiltered = (...calls: Call[]) => (search ? [] : calls);

  if (section === '') return homeOf(login, unfiltered);
  if (section === 'products-category') {
    const query = { q: '', categoryId: id, pageSize: 30 };
    return { page: 'Shop', calls: [categories, ...unfiltered(['GET /api/products', { query }])] };
  }
  if (section === 'services') {
    const promotions: Call = ['GET /api/promotions', { query: { pageSize: 12 } }];
    return { page: 'WorkerDirectory', calls: unfiltered(['GET /api/workers', { query: {} }, 'pages'], promotions) };
  }
  if (!id) return { calls: [] };

  const params = { id };
  if (section === 'products-details') {
    return {
      page: 'ProductDetails',
      calls: [['GET /api/products/{id}', { params }], ['GET /api/products/{id}/similar', { params }], categories],
    };
  }
  if (section === 'workers') {
    return {
      page: 'WorkerProfile',
      calls: [
        ['GET /api/workers/{id}', { params }],
        ['GET /api/promotions', { query: { workerId: id } }],
        ['GET /api/workers/{id}/ratings', { params, query: { pageSize: 8 } }, 'pages'],
      ],
    };
  }
  if (login && section === 'Offers') return { page: 'RequestDetails', calls: [['GET /api/requests/{id}', { params }]] };
  return { page: login && section === 'chat' ? 'Chat' : undefined, calls: [] };
}

function homeOf(login: Login | undefined, unfiltered: (...calls: Call[]) => Call[]): Needs {
  if (!login) return { calls: [['GET /api/products', { query: { inStock: true, pageSize: 5 } }]] };
  if (login.role === 'Customer')
    return {
      page: 'CustomerHome',
      calls: [['GET /api/Account/profile', {}], ...unfiltered(['GET /api/requests', { query: {} }, 'pages'])],
    };
  if (!login.isWorkerApproved) return { calls: [] };
  return {
    page: 'WorkerHome',
    calls: [
      ['GET /api/Account/work', {}],
      ['GET /api/Account/statistics', {}],
      ['GET /api/requests/tab-counts', {}],
      ...unfiltered(['GET /api/requests', { query: { tab: 'offers' } }, 'pages']),
    ],
  };
}
