import { sql } from 'kysely';
import type { Role } from '../../../contract/api/endpoint.ts';
import { paths } from '../../../contract/rules/paths.ts';
import type { Scope, Tx } from '../../platform/context.ts';
import { ERASED } from '../../platform/db/erased.ts';
import { inPounds, readRecords } from '../../platform/db/records.ts';
import { exported, withoutWords } from '../jobs/bill/lines.ts';
import { materialNotes, materialsWithoutNotes } from '../jobs/materials/personal-data.ts';
import { erasedTerms, eraseFromJobs, exportJobs } from '../jobs/personal-data.ts';
import { selectJobsOf } from '../jobs/queries.ts';
import { erasePhotos } from '../media/personal-data.ts';
import { eraseCustomerNotes } from '../timeline/personal-data.ts';
import { eraseOutreach, exportOutreach } from './outreach/personal-data.ts';
import { eraseCalls, exportCalls } from './urgent/personal-data.ts';

/** The user's requests and offers, and then their jobs. */
export async function exportParty(scope: Scope, userId: string, role: Role) {
  const { db } = scope;
  const posted = db.selectFrom('requests').select('id').where('customerId', '=', userId);
  return {
    ...(await readRecords(db, {
      requests: sql`select requests.id, kind, status, name_en as service, user_name, phone, city, area, district_id, address,
        lat, long, ${inPounds('price')}, ${inPounds('coupon_discount')}, min_rating, max_rating,
        starts_at, description, notes, project, project_id, created_at
        from requests join services on services.id = service_id where customer_id = ${userId}`,
      offers: sql`select id, request_id, status, message, ${inPounds('price')}, warranty_days, starts_at, minutes,
        ${exported('lines')}, ${exported('stages')}, exclusions, ${materialNotes}, created_at from offers where worker_id = ${userId}`,
      sharedVisits: sql`select request_id, created_at from visit_links where request_id in ${posted}`,
    })),
    urgentCalls: role === 'Worker' ? await exportCalls(scope, userId) : undefined,
    ...(role === 'Worker' && (await exportOutreach(scope, userId))),
    ...(await exportJobs(scope, userId, role, posted)),
  };
}

/**
 * Erases the account from its requests and their jobs, and gives the links of those requests. Requests and offers keep
 * their trade, governorate, money and dates, and lose the user's text, recordings and photos.
 */
export async function eraseParty(tx: Tx, userId: string): Promise<string[]> {
  await erasePhotos(tx, userId);
  const requests = [...(await eraseCustomer(tx, userId)), ...(await eraseWorker(tx, userId))];
  await eraseFromJobs(tx, userId);
  await eraseCalls(tx, userId);
  await eraseOutreach(tx, userId);
  return requests.flatMap(({ id }) => [paths.request(id), paths.admin.request(id)]);
}

async function eraseCustomer(tx: Tx, customerId: string): Promise<{ id: number }[]> {
  const requests = tx.db.selectFrom('requests').select('id').where('customerId', '=', customerId);
  await tx.db.updateTable('requests').set(erasedTerms).where('customerId', '=', customerId).execute();
  await tx.db.deleteFrom('visitLinks').where('requestId', 'in', requests).execute();
  await eraseCustomerNotes(tx, requests);
  return requests.execute();
}

async function eraseWorker({ db }: Tx, workerId: string): Promise<{ id: number }[]> {
  await db
    .updateTable('offers')
    .set({ message: ERASED, voiceNoteId: null, materials: materialsWithoutNotes })
    .set({ lines: withoutWords('lines'), stages: withoutWords('stages'), exclusions: '[]' })
    .where('workerId', '=', workerId)
    .execute();
  return db
    .selectFrom('requests')
    .select('id')
    .where('namedWorkerId', '=', workerId)
    .union(db.selectFrom('offers').select('requestId as id').where('workerId', '=', workerId))
    .union(db.selectFrom('assignments').select('requestId as id').where('workerId', '=', workerId))
    .union(selectJobsOf(db, workerId).select('requestId as id'))
    .execute();
}
