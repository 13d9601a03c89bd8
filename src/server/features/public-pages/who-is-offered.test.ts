import { expect, test } from 'vitest';
import { DAY, MINUTE } from '../../../contract/rules/cairo-time.ts';
import { enrol } from '../../testing/phones/enrolments.ts';
import { openPage, pathsInSitemap } from '../../testing/served-pages.ts';
import { siteForFile } from '../../testing/site.ts';

const site = siteForFile({ PUBLIC_URL: 'https://example.com' }, { hasPhones: true });

const everywhere = ['landing', 'trade', 'district', 'profile', 'sitemap', 'districtInSitemap'];

/** Where the public is offered a worker who is alone in a district. */
async function placesOffering({ id }, districtSlug) {
  const [districtPath, profilePath] = [`/services/plumber/${districtSlug}`, `/workers/${id}`];
  const linksToProfile = async (path) => (await openPage(site, path)).links.includes(profilePath);
  const [profile, sitemap] = [await openPage(site, profilePath), await pathsInSitemap(site)];
  const offers = {
    landing: await linksToProfile('/'),
    trade: await linksToProfile('/services/plumber'),
    district: await linksToProfile(districtPath),
    profile: profile.canonical !== undefined || profile.links.some((to) => to.includes(`workerId=${id}`)),
    sitemap: sitemap.includes(profilePath),
    districtInSitemap: sitemap.includes(districtPath),
  };
  return everywhere.filter((place) => offers[place]);
}

test('an enrolled worker is on no page until the claim, even with an approved ID', async () => {
  const worker = await enrol(site);
  await worker.approve();
  expect(await placesOffering(worker, 'nasr-city')).toEqual([]);
  expect((await openPage(site, `/workers/${worker.id}`)).statusCode).toBe(404);

  await worker.claim();
  expect(await placesOffering(worker, 'nasr-city')).toEqual(everywhere);
});

test('a worker who is stopped for debt is offered nowhere until paying, and keeps a profile', async () => {
  await site.asAdmin('PUT /api/admin/settings', { commissionPercent: 10 });
  await site.asAdmin('PUT /api/admin/commission-terms', { daysToPay: 7, debtLimit: 50 });
  const worker = await site.worker();
  await site.finish(await site.customer(), worker, { price: 1000 });
  await worker.call('PUT /api/Account/reach', { districtId: (await site.district('Hurghada')).id, radiusKm: 10 });
  await site.pass(MINUTE);
  expect(await placesOffering(worker, 'hurghada')).toEqual(everywhere);

  await site.pass(3 * DAY);
  expect(await placesOffering(worker, 'hurghada')).toEqual([]);
  expect((await openPage(site, `/workers/${worker.id}`)).statusCode).toBe(200);

  await site.asAdmin(`POST /api/admin/statements/${worker.id}/settlements`, { amount: 100, method: 'cash' });
  await site.settle();
  expect(await placesOffering(worker, 'hurghada')).toEqual(everywhere);
});
