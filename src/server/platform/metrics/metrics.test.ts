import { expect, test, vi } from 'vitest';
import { connect } from '../../testing/hub.ts';
import { registration } from '../../testing/people.ts';
import { siteForFile } from '../../testing/site.ts';
import { serveMetrics } from './serve-metrics.ts';

const site = siteForFile();

test('calls, connections, tasks and the database are measured, on a port of their own', async () => {
  const address = await serveMetrics(site.app.http, site.db, site.app.hub, { host: '127.0.0.1', port: 0 });
  const scrape = async () => (await (await fetch(address)).text()).split('\n');

  const customer = await site.customer();
  await connect(site, customer);
  for (const id of [4242, 4343]) await customer.send(`GET /API/requests/${id}`);
  await site.guest.send('GET /api/made-up');
  await site.app.runtime.queue.stop();
  await site.guest.call('POST /api/Account/Register', registration());

  const lines = await scrape();
  expect(lines).toEqual(
    expect.arrayContaining([
      'taamol_http_request_duration_seconds_count{method="GET",route="/api/requests/:id",status="404"} 2',
      'taamol_http_request_duration_seconds_count{method="GET",route="other",status="404"} 1',
      'taamol_hub_connections 1',
      'taamol_database_up 1',
      'taamol_jobs{job="deliver-mail",state="waiting"} 1',
      'taamol_jobs{job="deliver-mail",state="failed"} 0',
      expect.stringMatching(/^process_resident_memory_bytes \d+/),
    ]),
  );
  expect((await site.app.http.inject('/metrics')).body).not.toContain('taamol_');

  const away = vi.spyOn(site.db.getExecutor(), 'executeQuery').mockRejectedValue(new Error('Away'));
  expect(await scrape().finally(() => away.mockRestore())).toContain('taamol_database_up 0');
});
