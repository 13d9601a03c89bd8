import type { Actor, Tx } from '../../../platform/context.ts';
import { tellWorker } from '../../jobs/tell.ts';
import { copyRequestPhotos, setRequestPhotos } from '../../media/attach-photos.ts';
import { bookJob, type Deal } from '../booking/book-job.ts';
import { expiryOf, keepProjectOpen } from '../expiry.ts';
import { type LockedRequest, lockAndMove, recordRequestEvent } from '../moves.ts';
import { addInvitations } from '../outreach/record-outreach.ts';
import { checkRoomToInspect } from './inspections.ts';

/** The project and its other offers stay as they are. */
export async function bookInspection(
  tx: Tx,
  customer: Actor,
  project: LockedRequest,
  deal: Deal,
  startsAt: Date,
): Promise<void> {
  const { workerId, address, lat, long, price, paymentMethod } = deal;
  await checkRoomToInspect(tx, project.id, workerId);

  const { serviceId, userName, phone, city, area, districtId, description, voiceNoteId, notes } = project;
  const work = { serviceId, description, voiceNoteId, notes };
  const place = { city, area, districtId };
  const door = { userName, phone, address, lat, long };
  const { id } = await tx.db
    .insertInto('requests')
    .values({
      ...work,
      ...place,
      ...door,
      price,
      paymentMethod,
      startsAt,
      projectId: project.id,
      customerId: customer.id,
      namedWorkerId: workerId,
      kind: 'offers',
      status: 'pending',
      isInspection: true,
      minRating: project.minRating,
      maxRating: project.maxRating,
      expiresAt: expiryOf({ startsAt, project: null }, tx.now),
      createdAt: tx.now,
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  await setRequestPhotos(tx, customer.id, id, await copyRequestPhotos(tx, customer.id, project.id));
  const job = await bookJob(tx, await lockAndMove(tx, customer, id, 'acceptOtherTime'), deal);

  // Whoever has inspected can quote, even after moving out of reach or out of the customer's range of ratings.
  await addInvitations(tx, project.id, [workerId]);
  await keepProjectOpen(tx, project, startsAt);
  await recordRequestEvent(tx, project, 'inspectionBooked');
  await tellWorker(tx, job, 'inspectionBooked');
}
