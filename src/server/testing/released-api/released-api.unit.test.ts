// The fixture is the answer to GET /api/openapi.json from release 44bafbf, unedited and compressed with `gzip -9n`.
// It was served in demo mode, which adds the one optional route, the inbox. To read it: gunzip -c FILE | jq
import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { readInbox } from '../../../contract/api/demo/demo.ts';
import { routes } from '../../parts.ts';
import { describeApi } from '../../platform/http/openapi.ts';
import { findBreaks } from './find-breaks.ts';

const released = JSON.parse(gunzipSync(readFileSync(new URL('44bafbf.openapi.json.gz', import.meta.url))).toString());
const endpoints = [...routes.map(({ endpoint }) => endpoint), readInbox];

/** These are still whole numbers, unless the operator gives a product a fractional step. */
const FRACTION =
  /\.(quantity|(available|min|returnable)Quantity|stock|onShelf|held|(shelf|held)Change) can now be number$/;
/** Only the newer roles go without these. That release's admins are owners, and staff-access.test.ts shows that they get all. */
const BY_ROLE =
  /admin\/(attention reply\.data\.\w+|(people|admins)\S* reply\.data\.(owed|obstacles)) may now be absent$/;

test('a client written for release 44bafbf still works', () => {
  const breaks = findBreaks(released, describeApi(endpoints));
  expect(breaks.filter((one) => !FRACTION.test(one) && !BY_ROLE.test(one))).toEqual([]);
});

test('the fixture holds all 221 routes of that release, and each is compared', () => {
  expect(findBreaks(released, describeApi([]))).toHaveLength(221);
});

test('a route that had no body in that release still ignores one that it cannot read', () => {
  const withNewBody = endpoints.filter(({ route, body }) => {
    const [method, path] = route.split(' ');
    const before = released.paths[path]?.[method.toLowerCase()];
    return body && before && !before.requestBody;
  });
  expect(withNewBody.map(({ route }) => route)).toContain('POST /api/Account/logout');
  expect(withNewBody.filter((endpoint) => !endpoint.ignoresUnreadableBody).map(({ route }) => route)).toEqual([]);
});
