import type { MissingDetails, PhoneLogin } from '../../../contract/api/accounts/phone-login.ts';
import { nameIn } from '../../../contract/rules/lang.ts';
import type { Scope, Tx } from '../../platform/context.ts';
import { Refusal } from '../../platform/refusal.ts';
import { createAccount, recordConsents } from '../accounts/create-account.ts';
import { findClaimable } from '../enrolment/queries.ts';
import { requireDistrict } from '../places/queries.ts';
import { readLegalVersions } from '../settings/pages.ts';
import { findTrade } from '../trades/queries.ts';
import { createWorker } from '../workers/work.ts';

const neededOf = {
  Customer: ['displayName'],
  Worker: ['displayName', 'serviceName', 'experience', 'districtId'],
} as const;

type Newcomer = Awaited<ReturnType<typeof readNewcomer>>;

/** Checks a new account's details against the store. */
export async function readNewcomer(scope: Scope, phone: string, form: PhoneLogin) {
  const { role = 'Customer', displayName: name = '', serviceName = '', experience = 0, districtId } = form;
  const missing = neededOf[role].filter((field) => form[field] === undefined);
  if (missing.length > 0) {
    const data: MissingDetails = { missing, ...((await findClaimable(scope, phone)) && { isEnrolled: true }) };
    throw new Refusal('account.detailsNeeded', { data });
  }

  const district = districtId === undefined ? undefined : await requireDistrict(scope, districtId);
  if (role === 'Customer' || !district) return { role, name, district };
  const reach = form.radiusKm === undefined ? undefined : { districtId: district.id, radiusKm: form.radiusKm };
  const serviceId = (await findTrade(scope, serviceName)).id;
  return { role, name, district, work: { serviceId, experience, city: district.city, reach } };
}

/** Returns the account's id. The caller has locked the number. */
export async function openPhoneAccount(
  tx: Tx,
  phone: string,
  { role, name, district, work }: Newcomer,
): Promise<string> {
  const { lang, now } = tx;
  const place = district && { city: district.city, area: nameIn(lang, district) };
  const user = await createAccount(tx, { role, name, lang, phone, loginPhone: phone, lastUsedAt: now, ...place });
  if (!user) throw new Error('An account with no email was not made');

  const versionIds = (await readLegalVersions(tx)).map(({ id }) => id);
  await recordConsents(tx, user.id, versionIds, now);
  if (work) await createWorker(tx, { userId: user.id, ...work });
  return user.id;
}
