import type { Registration } from '../../../../contract/api/accounts/accounts.ts';
import { HOUR } from '../../../../contract/rules/cairo-time.ts';
import type { Context } from '../../../platform/context.ts';
import { type Allowance, throttle } from '../../../platform/counters.ts';
import { badField, Refusal } from '../../../platform/refusal.ts';
import { hashPassword } from '../../accounts/passwords.ts';
import { findUser } from '../../accounts/queries.ts';
import { readLegalVersions } from '../../settings/pages.ts';
import { findTrade } from '../../trades/queries.ts';
import { hasLiveCode, mailCode, throttleCodes } from '../codes/codes.ts';
import { proofOf } from './registrations.ts';

const registrationsPerEmail: Allowance = { name: 'register', times: 10, per: HOUR };

/** Stores a registration and mails a code. Returns the registration's proof, which the route sets as a cookie. */
export async function register(context: Context, form: Registration): Promise<string> {
  const { email, role, displayName: name, phone, city, area, lang = context.lang } = form;
  const trade = role === 'Worker' ? await readTrade(context, form) : {};
  if (await findUser(context, email)) throw new Refusal('account.emailTaken', { field: 'email' });

  await throttle(context, registrationsPerEmail, email);
  const needsCode = await isTimeForCode(context, email);
  const passwordHash = await hashPassword(form.password);

  return context.transaction(async (tx) => {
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
    if (needsCode) await mailCode(tx, email, 'verifyEmail', lang);
    return proofOf(tx, registration);
  });
}

async function readTrade(context: Context, { serviceName, experience }: Registration) {
  if (serviceName === undefined) throw badField('serviceName', 'required');
  if (experience === undefined) throw badField('experience', 'required');
  return { serviceId: (await findTrade(context, serviceName)).id, experience };
}

/**
 * Whether to mail a new code. A user who registers again at once, to correct a typo, is not made to wait: the code that
 * was just sent still works.
 */
async function isTimeForCode(context: Context, email: string): Promise<boolean> {
  try {
    await throttleCodes(context, email, 'verifyEmail');
    return true;
  } catch (error) {
    if (error instanceof Refusal && error.code === 'code.resendTooSoon')
      return !(await hasLiveCode(context, email, 'verifyEmail'));
    throw error;
  }
}
