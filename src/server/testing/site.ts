import { pino } from 'pino';
import { afterAll, beforeAll, expect, inject } from 'vitest';
import { createApp, jobs } from '../app.ts';
import { readConfig } from '../config.ts';
import { createContext } from '../platform/context.ts';
import { openStore } from '../store.ts';
import { createClient } from './client.ts';
import { newStore } from './databases.ts';
import { createPeople } from './people.ts';
import { createShop } from './shop.ts';

/** A Tuesday in winter, at noon in Cairo. */
export const START = '2027-01-05T10:00:00.000Z';

/** The whole app on a store of its own. Only the clock and, unless SMTP_URL is given, the mail server are stand-ins. */
export async function openSite(settings = {}) {
  const errors = [];
  const mails = [];
  const log = pino({ level: 'error' }, { write: (line) => errors.push(line) });
  const environment = { ...(await newStore(inject('stores'))), TAAMOL_RATE_LIMITS: 'off', ...settings };
  const config = readConfig(environment, { isDemo: false });
  let now = new Date(START);

  const mailer = config.smtpUrl ? undefined : async (mail) => void mails.push(mail);
  const app = await createApp(config, await openStore(config, log), log, { clock: () => now, mailer });
  await app.startWork();
  const { settle } = app.runtime.jobs;

  const site = {
    app,
    config,
    errors,
    settle,
    db: app.runtime.db,
    now: () => now,
    context: () => createContext(app.runtime),
    client: (options = {}) => createClient(app.http, options),
    setClock: (instant) => void (now = new Date(instant)),
    /** Moves the clock on, and runs the timed jobs. */
    async pass(milliseconds) {
      now = new Date(now.getTime() + milliseconds);
      for (const job of jobs.filter(({ every }) => every)) await job.run(site.context(), {});
      await settle();
    },
    async mailsTo(email) {
      await settle();
      return mails.filter(({ to }) => to === email);
    },
    codeFor: async (email) => /\d{6}/.exec((await site.mailsTo(email)).at(-1).text)[0],
  };
  return Object.assign(site, { guest: site.client() }, createPeople(site), createShop(site));
}

/** One site for a test file. Anything that it logs as an error fails the file. */
export function siteForFile(settings = {}) {
  const site = {} as Awaited<ReturnType<typeof openSite>>;
  beforeAll(async () => void Object.assign(site, await openSite(settings)));
  afterAll(async () => {
    await site.app.close();
    expect(site.errors).toEqual([]);
  });
  return site;
}
