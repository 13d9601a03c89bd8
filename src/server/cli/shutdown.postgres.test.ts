import { once } from 'node:events';
import { HubConnectionBuilder, LogLevel } from '@microsoft/signalr';
import pg from 'pg';
import { SMTPServer } from 'smtp-server';
import { expect, inject, onTestFinished, test } from 'vitest';
import { serve, taamol } from '../testing/command.ts';
import { newStore } from '../testing/databases.ts';
import { eventually } from '../testing/hub.ts';
import { PASSWORD, registration } from '../testing/people.ts';

/** Starts a call that cannot finish until `release` is called. */
async function heldCall(server, { DATABASE_URL }) {
  const gate = new pg.Client(DATABASE_URL);
  await gate.connect();
  onTestFinished(() => gate.end());
  await gate.query('begin; lock table services');
  const answer = server.call('GET /api/Service/all').catch(() => 'cut off');
  const waiting = "select from pg_locks where relation = 'services'::regclass and not granted";
  await eventually(async () => expect((await gate.query(waiting)).rowCount).toBe(1));
  return { answer, release: () => gate.query('commit') };
}

const statusOf = async ({ url }, path) => (await fetch(url + path)).status;

test('after SIGTERM, the server fails its readiness check and goes on serving for the shutdown delay', async () => {
  const server = await serve('serve', { ...(await newStore(inject('stores'))), TAAMOL_SHUTDOWN_DELAY: '600' });
  expect(await statusOf(server, '/readyz')).toBe(200);
  server.child.kill('SIGTERM');
  await eventually(async () => expect(await statusOf(server, '/readyz')).toBe(503));
  expect([await statusOf(server, '/healthz'), await statusOf(server, '/api/site')]).toEqual([200, 200]);
});

test("a stopping server tells the hub's clients to reconnect, and finishes its calls and its tasks", async () => {
  const smtp = new SMTPServer({
    authOptional: true,
    disabledCommands: ['STARTTLS'],
    disableReverseLookup: true,
    onData: (stream, _session, accept) => stream.resume().once('end', () => smtp.emit('mail', accept)),
  });
  await once(smtp.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => smtp.close());
  const store = { ...(await newStore(inject('stores'))), SMTP_URL: `smtp://127.0.0.1:${smtp.server.address().port}` };
  await taamol('admin create --email boss@example.com', { ...store, TAAMOL_ADMIN_PASSWORD: PASSWORD }).exit;
  const server = await serve('serve', store);

  const { token } = await server.call('POST /api/Account/login', { email: 'boss@example.com', password: PASSWORD });
  const hub = new HubConnectionBuilder()
    .withUrl(`${server.url}/hubs/chat`, { accessTokenFactory: () => token })
    .withAutomaticReconnect([600_000])
    .configureLogging(LogLevel.None)
    .build();
  await hub.start();
  onTestFinished(() => hub.stop());
  const [[acceptMail]] = await Promise.all([
    once(smtp, 'mail'),
    server.call('POST /api/Account/Register', registration()),
  ]);
  const { answer, release } = await heldCall(server, store);

  server.child.kill('SIGTERM');
  await eventually(() => expect(hub.state).toBe('Reconnecting'));
  const database = new pg.Client(store.DATABASE_URL);
  await database.connect();
  onTestFinished(() => database.end());
  await release();
  expect(await answer).toHaveLength(6);
  acceptMail();
  expect((await server.exit).code).toBe(0);
  const { rows } = await database.query("select state from pgboss.job where name = 'deliver-mail'");
  expect(rows).toEqual([{ state: 'completed' }]);
});

test('a call that never finishes does not keep the server from stopping', async () => {
  const store = await newStore(inject('stores'));
  const server = await serve('serve', { ...store, TAAMOL_SHUTDOWN_TIMEOUT: '1' });
  const { answer } = await heldCall(server, store);
  expect(await server.stop('SIGTERM')).toEqual({ code: 1, output: expect.stringContaining('TAAMOL_SHUTDOWN_TIMEOUT') });
  expect(await answer).toBe('cut off');
});
