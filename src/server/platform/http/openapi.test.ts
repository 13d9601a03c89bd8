import { expect, test } from 'vitest';
import { routes } from '../../parts.ts';
import { siteForFile } from '../../testing/site.ts';

const site = siteForFile();

test('the OpenAPI document describes every route, and has a readable page', async () => {
  const { paths } = (await site.app.http.inject('/api/openapi.json')).json();
  const described = Object.entries(paths).flatMap(([path, methods]) =>
    Object.keys(methods).map((method) => `${method.toUpperCase()} ${path}`),
  );
  expect(described.toSorted()).toEqual(routes.map(({ endpoint }) => endpoint.route).toSorted());

  const accept = paths['/api/offers/{id}/accept'].post;
  expect(accept.requestBody.content['application/json'].schema.required).toEqual(['price', 'paymentMethod']);
  expect(accept.parameters.map(({ name }) => name)).toEqual(['id', 'Idempotency-Key']);
  expect((await site.app.http.inject('/api/docs')).body).toContain('<title>Taamol API</title>');
});
