import { sql } from 'kysely';
import type { Scope, Tx } from '../../platform/context.ts';
import { avatars } from '../accounts/avatars.ts';
import { readAvailability } from './availability.ts';
import { readWorker } from './queries.ts';
import { removeFace } from './verification/face-photo.ts';
import { idImages } from './verification/id-images.ts';
import { readApplication, readSides } from './verification/queries.ts';

export async function exportWork(scope: Scope, workerId: string) {
  const { experience, bio, serviceIds, cities, reach, rating } = await readWorker(scope, workerId);
  const { status, idNumber, reasonRejection, face } = await readApplication(scope, workerId, workerId);
  const { availableUntil } = await readAvailability(scope, workerId);
  const work = { experience, bio, serviceIds, cities, reach, availableUntil, rating };
  const facePhoto = face && { status: face.status, reasonRejection: face.reasonRejection, sentAt: face.sentAt };
  return { ...work, verification: status, idNumber, reasonRejection, facePhoto };
}

export async function listIdFiles(scope: Scope, workerId: string): Promise<string[]> {
  return (await readSides(scope, workerId)).map(({ fileKey }) => idImages.path(fileKey));
}

export async function listWaitingFaceFiles({ db }: Scope, workerId: string): Promise<string[]> {
  const rows = await db.selectFrom('workers').select('waitingFaceKey').where('userId', '=', workerId).execute();
  return rows.flatMap(({ waitingFaceKey }) => (waitingFaceKey ? avatars.path(waitingFaceKey) : []));
}

/** Erases a worker's ID, face photo, bio and reach. */
export async function eraseWorker(tx: Tx, workerId: string): Promise<void> {
  const { db } = tx;
  await removeFace(tx, workerId);
  const images = await db.deleteFrom('idImages').where('workerId', '=', workerId).returning('fileKey').execute();
  await idImages.discard(
    tx,
    images.map(({ fileKey }) => fileKey),
  );
  await db
    .updateTable('workers')
    .set({
      bio: null,
      districtId: null,
      radiusKm: null,
      availableUntil: null,
      idNumberSealed: null,
      idNumberHash: null,
    })
    .where('userId', '=', workerId)
    .execute();
}

/** A deleted worker may register again with the same ID, unless banned: then the number's keyed hash is kept, to refuse it. */
export async function releaseIdNumber(
  { db }: Tx,
  workerId: string,
  { isBanned }: { isBanned: boolean },
): Promise<void> {
  if (isBanned)
    await db.updateTable('idNumberClaims').set({ workerId: null }).where('workerId', '=', workerId).execute();
  else await db.deleteFrom('idNumberClaims').where('workerId', '=', workerId).execute();
}

export function holdsIdNumber(workerId: string) {
  return sql<boolean>`exists (select from id_number_claims where worker_id = ${workerId})`;
}
