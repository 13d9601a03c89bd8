import type { Login } from '../../../contract/api/accounts/accounts.ts';
import type { PhoneLogin } from '../../../contract/api/accounts/phone-login.ts';
import type { Context } from '../../platform/context.ts';
import { Refusal } from '../../platform/refusal.ts';
import { recordFirstLogin } from '../accounts/first-login.ts';
import { trustPhone } from '../accounts/idle-numbers.ts';
import { type Device, findKnownDevice } from '../accounts/known-devices.ts';
import { lockNumber } from '../accounts/login-names.ts';
import { admitDevice } from '../auth/admit-device.ts';
import { type ChallengeRow, consumeChallenge } from '../auth/challenges/challenges.ts';
import { checkCode } from '../auth/challenges/check-code.ts';
import { checkIdDigits } from '../enrolment/check-id-digits.ts';
import { claimEnrolment, prepareAvatar } from '../enrolment/claim-enrolment.ts';
import { withPictures } from '../media/pictures.ts';
import { dropClaims } from './claims/claim-rows.ts';
import { freeNumber, referIfHeld } from './free-number.ts';
import { openPhoneAccount, readNewcomer } from './open-phone-account.ts';
import { checkSecondProof, proofNeeded } from './second-proof.ts';
import { findHolder, LOGGING_IN } from './start-login.ts';

/** Logs in to the number's account, claims an enrolled one, or opens one. Until that succeeds, the code stays good. */
export async function logInByPhone(context: Context, form: PhoneLogin, device: Device): Promise<Login> {
  const proven = await checkCode(context, LOGGING_IN, form);
  const holder = await findHolder(context, proven.recipient);
  if (!holder && form.idDigits) return claim(context, proven, form.idDigits, device, form.fcmToken);
  if (!holder || form.isNewNumber) return register(context, proven, form, device);

  const proof = holder.trustedPhone ? undefined : await checkSecondProof(context, holder, form);
  return context.transaction(async (tx) => {
    const account = await lockNumber(tx, proven.recipient);
    if (account?.id !== holder.id) throw new Refusal('account.closed');
    await consumeChallenge(tx, proven, account.id);

    const isOwner =
      account.trustedPhone ?? proof ?? (await findKnownDevice(tx, { loginPhone: proven.recipient }, device.marker));
    if (!isOwner) throw proofNeeded(account);
    if (proof?.emailChallenge) await consumeChallenge(tx, proof.emailChallenge, account.id);

    if (account.awaitsFirstLogin) await recordFirstLogin(tx, account.id);
    await trustPhone(tx, account.id);
    await dropClaims(tx, account.id);
    return admitDevice(tx, { id: account.id, passwordHash: proof?.passwordHash }, device, form.fcmToken);
  });
}

async function register(context: Context, proven: ChallengeRow, form: PhoneLogin, device: Device): Promise<Login> {
  const { recipient: phone } = proven;
  const newcomer = await readNewcomer(context, phone, form);
  if (form.isNewNumber) await referIfHeld(context, phone, newcomer.name);

  return context.transaction(async (tx) => {
    const holder = await lockNumber(tx, phone);
    if (holder && !form.isNewNumber) throw new Refusal('phone.taken');
    if (holder) await freeNumber(tx, holder);
    const id = await openPhoneAccount(tx, phone, newcomer);
    await consumeChallenge(tx, proven, id);
    return admitDevice(tx, { id }, device, form.fcmToken);
  });
}

async function claim(
  context: Context,
  proven: ChallengeRow,
  idDigits: string,
  device: Device,
  fcmToken?: string,
): Promise<Login> {
  const enrolment = await checkIdDigits(context, proven.recipient, idDigits);
  const avatar = await prepareAvatar(context, enrolment);

  return withPictures(context, [avatar], async (tx) => {
    await claimEnrolment(tx, enrolment, avatar);
    await consumeChallenge(tx, proven, enrolment.userId);
    return admitDevice(tx, { id: enrolment.userId }, device, fcmToken);
  });
}
