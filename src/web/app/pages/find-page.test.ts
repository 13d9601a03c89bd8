import { matchRoutes } from 'react-router';
import { expect, test } from 'vitest';
import { findPage } from './find-page.ts';
import { sitePages } from './page-list.ts';

const find = (address, login?) => findPage(sitePages, new URL(address, 'https://example.com'), login);
const routesOf = (address, login?) => find(address, login).calls.map(([route]) => route);

test('every address finds the page that the router shows, with the same parameters', () => {
  const echoing = sitePages.map(({ path }) => ({ path, data: ({ params }) => [params] }));
  const addresses = sitePages
    .flatMap(({ path }) => [path.replace(/:\w+\??/g, 'A%20b'), path.replace(/\/:\w+\??$/, '')])
    .filter((path) => path !== '*')
    .flatMap((path) => [path, path.toUpperCase(), `${path}/`, `${path}/more`]);

  for (const pathname of addresses) {
    const [{ route, params }] = matchRoutes(echoing, pathname);
    const found = findPage(echoing, { pathname, search: '' }, undefined);
    expect([pathname, found.path, found.calls]).toEqual([pathname, route.path, [route.path === '*' ? {} : params]]);
  }
});

test('a malformed escape in an address is passed on as it is', () => {
  expect(find('/products-details/%E0').calls[0]).toEqual(['GET /api/products/{id}', { params: { id: '%E0' } }]);
});

test('nothing is fetched for a page that the user may not open', () => {
  expect(routesOf('/Offers/7', { role: 'Customer' })).toEqual(['GET /api/requests/{id}']);
  expect(find('/Offers/7')).toEqual({ calls: [] });
  expect(find('/statement', { role: 'Customer' })).toEqual({ calls: [] });
});

test("a quote's page asks at once for its project, the worker's offers and the worker's days", () => {
  expect(routesOf('/Offers/7/quote', { role: 'Worker' })).toEqual([
    'GET /api/requests/{id}',
    'GET /api/requests/{id}/offers',
    'GET /api/Account/project-days',
  ]);
});

test('a filtered list is left for the page to ask for', () => {
  const always = ['GET /api/categories', 'GET /api/calculators'];
  expect(routesOf('/products-category/3')).toEqual([...always, 'GET /api/products']);
  expect(routesOf('/products-category/3?onSale=1')).toEqual(always);
});

test('the home page depends on who opens it', () => {
  expect(routesOf('/')).toEqual(['GET /api/menu/featured', 'GET /api/showcase', 'GET /api/products']);
  expect(routesOf('/', { role: 'Customer' })).toEqual([
    'GET /api/Account/profile',
    'GET /api/agenda',
    'GET /api/Account/addresses',
    'GET /api/requests',
  ]);
  expect(routesOf('/', { role: 'Worker', isWorkerApproved: true })).toContain('GET /api/requests/tab-counts');
  expect(routesOf('/', { role: 'Worker', isWorkerApproved: false })).toEqual([]);
});
