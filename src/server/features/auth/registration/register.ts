import type { Registration } from '../../../../contract/api/accounts/accounts.ts';
import { HOUR } from '../../../../contract/rules/cairo-time.ts';
import type { Context, Tx } from '../../../platform/context.ts';
import {
  type Allowance,
  countUse,
  findRefusal,
  lockLimits,
  refuseIfSpent,
  spend,
  unlessSwitchedOff,
} from '../../../platform/counters.ts';
import { badField, Refusal } from '../../../platform/refusal.ts';
import { hashPassword } from '../../accounts/passwords.ts';
import { findUser } from '../../accounts/queries.ts';
import { readLegalVersions } from '../../settings/pages.ts';
import { findTrade } from '../../trades/queries.ts';
import { mailCode, sendingLimits } from '../codes/request-code.ts';
import { hasLiveCode } from '../codes/secrets.ts';
import { proofOf, registrationsOf } from './registrations.ts';

// One stranger cannot use up an email's registrations, and many cannot fill the table.
const perAddress: Allowance = { name: 'register-address', times: 10, per: HOUR };
const perEmail: Allowance = { name: 'register', times: 50, per: HOUR };

/** Stores a registration and mails a code. Returns the registration's proof, which the route sets as a cookie. */
export async function register(context: Context, form: Registration, address: string): Promise<string> {
  const { email, role, displayName: name, phone, city, area, lang = context.lang } = form;
  const trade = role === 'Worker' ? await readTrade(context, form) : {};
  if (await findUser(context, email)) throw new Refusal('account.emailTaken', { field: 'email' });

  const limits = unlessSwitchedOff(context, [
    [perAddress, `${email} ${address}`],
    [perEmail, email],
  ]);
  // Also checked here, so that a refusal costs no hash.
  await refuseIfSpent(context, limits);
  const passwordHash = await hashPassword(form.password);

  return context.transaction(async (tx) => {
    await spend(tx, limits);
    const needsCode = !context.hasRateLimits || (await takeTurnForCode(tx, email));
    const agreedVersionIds = (await readLegalVersions(tx)).map(({ id }) => id);
    const registration = await tx.db
      .insertInto('registrations')
      .values({
        email,
        passwordHash,
        role,
        name,
        phone,
        city,
        area,
        lang,
        ...trade,
        agreedVersionIds,
        createdAt: tx.now,
      })
      .returning(['id', 'email'])
      .executeTakeFirstOrThrow();
    if (needsCode) await mailCode(tx, { email, purpose: 'verifyEmail' }, { lang, siteUrl: context.publicUrl });
    return proofOf(tx, registration);
  });
}

async function readTrade(context: Context, { serviceName, experience }: Registration) {
  if (serviceName === undefined) throw badField('serviceName', 'required');
  if (experience === undefined) throw badField('experience', 'required');
  return { serviceId: (await findTrade(context, serviceName)).id, experience };
}

/**
 * Whether to mail a new code, which it then counts. A user who registers again at once, to correct a typo, is not made
 * to wait: the code that was just sent still works.
 */
async function takeTurnForCode(tx: Tx, email: string): Promise<boolean> {
  const { pause, hourly } = sendingLimits({ email, purpose: 'verifyEmail' });
  const limits = [pause, hourly];
  await lockLimits(tx, limits);
  if ((await findRefusal(tx, limits)) && (await hasLiveCode(tx, email, 'verifyEmail'))) return false;

  // With no code that works, only the hourly limit holds a new one back. It does not hold the first registration's,
  // since whatever a stranger asked for until now was never mailed.
  if ((await registrationsOf(tx, email)).length > 0) await refuseIfSpent(tx, [hourly]);
  await countUse(tx, limits);
  return true;
}
