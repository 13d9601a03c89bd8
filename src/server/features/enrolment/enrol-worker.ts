import type { NewEnrolment } from '../../../contract/api/enrolment/enrolment.ts';
import { after, DAY } from '../../../contract/rules/cairo-time.ts';
import { limits } from '../../../contract/rules/limits.ts';
import { readyHours } from '../../../contract/rules/ready-hours.ts';
import type { Actor, Tx } from '../../platform/context.ts';
import { badField } from '../../platform/refusal.ts';
import { createAccount } from '../accounts/create-account.ts';
import { markUnclaimed } from '../accounts/unclaimed.ts';
import { audit } from '../audit/audit.ts';
import { setHours } from '../calendar/own-hours.ts';
import type { NewPicture } from '../media/pictures.ts';
import { requireDistrict } from '../places/queries.ts';
import { listTrades } from '../trades/queries.ts';
import { submitEnrolledFace } from '../workers/verification/face-photo.ts';
import type { NewIdImage } from '../workers/verification/id-images.ts';
import { submitId } from '../workers/verification/submit-id.ts';
import { createWorker } from '../workers/work.ts';
import { checkIdUnused, checkNumberUnused } from './check-unused.ts';
import { sendInvitation } from './invite.ts';

type Details = Omit<NewEnrolment, 'face' | 'front' | 'back'>;

interface Pictures {
  face: NewPicture;
  sides: NewIdImage[];
}

/** Makes a worker's account that nobody can see or log in to until it is claimed. Returns its id. */
export async function enrolWorker(tx: Tx, verifier: Actor, details: Details, pictures: Pictures): Promise<string> {
  const { now } = tx;
  const { phone, idNumber, hours } = details;
  await checkNumberUnused(tx, phone, idNumber);
  await checkIdUnused(tx, idNumber);

  const userId = await openWorkerAccount(tx, details);
  if (hours !== 'none') await setHours(tx, userId, { week: readyHours[hours], takesMenuJobs: true });
  await submitId(tx, userId, idNumber, pictures.sides);
  await submitEnrolledFace(tx, userId);
  // Last, since the steps above are those of an active account.
  await markUnclaimed(tx, userId, phone);

  const times = { createdAt: now, invitedAt: now, expiresAt: after(now, limits.enrolmentDays * DAY) };
  await tx.db
    .insertInto('enrolments')
    .values({ userId, enrolledBy: verifier.id, faceKey: pictures.face.key, ...times })
    .execute();
  await sendInvitation(tx, verifier, { userId, phone, invitations: 0 });
  await audit(tx, verifier.id, 'enrolment.add', userId);
  return userId;
}

async function openWorkerAccount(tx: Tx, { name, serviceId, experience, districtId }: Details): Promise<string> {
  const trade = (await listTrades(tx)).find(({ id }) => id === serviceId);
  if (!trade?.isListed) throw badField('serviceId', 'service');
  const { city, nameAr: area } = await requireDistrict(tx, districtId);

  const user = await createAccount(tx, { role: 'Worker', name, lang: 'ar', city, area });
  if (!user) throw new Error('An account with no email was not made');
  const reach = { districtId, radiusKm: limits.usualRadiusKm };
  await createWorker(tx, { userId: user.id, serviceId, experience, city, reach });
  return user.id;
}
