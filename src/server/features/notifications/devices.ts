import { sql } from 'kysely';
import type { Context, Tx } from '../../platform/context.ts';
import { sha256 } from '../../platform/keys.ts';
import { areSoundKeys, type Subscription } from '../../platform/push/web-push.ts';
import { badField } from '../../platform/refusal.ts';
import { lockLogin } from '../accounts/logins.ts';

type Device = { kind: 'fcm'; target: string } | { kind: 'web'; target: string; keys: Subscription['keys'] };

/** A login has one device of each kind, and a device belongs to whoever last logged in on it. */
export async function setDevice(tx: Tx, loginToken: string, device: Device): Promise<void> {
  const { db, now } = tx;
  const { kind, target } = device;
  const tokenHash = sha256(loginToken);
  await sql`select pg_advisory_xact_lock(hashtext('device'), hashtext(${target}))`.execute(db);
  await lockLogin(tx, tokenHash);

  // Another login's row is deleted, not reused, so that pushes queued for that login do not reach this user.
  await db
    .deleteFrom('pushDevices')
    .where((eb) =>
      eb.or([
        eb('target', '=', target).and('tokenHash', '<>', tokenHash),
        eb('target', '<>', target).and('tokenHash', '=', tokenHash).and('kind', '=', kind),
      ]),
    )
    .execute();
  await db
    .insertInto('pushDevices')
    .values({ ...device, tokenHash, seenAt: now })
    .onConflict((conflict) => conflict.column('target').doUpdateSet({ keys: null, ...device, seenAt: now }))
    .execute();
}

export async function subscribe(context: Context, loginToken: string, { endpoint, keys }: Subscription): Promise<void> {
  if (!context.webPush.allows(endpoint)) throw badField('endpoint', 'pushService');
  if (!areSoundKeys(keys)) throw badField('keys', 'invalid');
  await context.transaction((tx) => setDevice(tx, loginToken, { kind: 'web', target: endpoint, keys }));
}
