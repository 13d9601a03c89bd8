import { sql } from 'kysely';
import type { Role } from '../../../contract/api/endpoint.ts';
import type { Scope, Tx } from '../../platform/context.ts';
import { ERASED, ERASED_NAME } from '../../platform/db/erased.ts';
import { inPounds, readRecords } from '../../platform/db/records.ts';
import { eraseWorkerNotes, exportSteps } from '../timeline/personal-data.ts';
import type { Ids } from '../timeline/queries.ts';
import { exported, withoutWords } from './bill/lines.ts';
import { materialNotes, materialsWithoutNotes } from './materials/personal-data.ts';

/** The export calls a job a booking. `requests` are those that the user posted. */
export async function exportJobs(scope: Scope, userId: string, role: Role, requests: Ids) {
  const { db } = scope;
  const jobs = db
    .selectFrom('jobs')
    .select('id')
    .where((eb) => eb.or({ workerId: userId, customerId: userId }));
  const isOwnReason = role === 'Worker' ? sql`origin = 'worker'` : sql`origin <> 'worker'`;

  return {
    ...(await readRecords(db, {
      bookings: sql`select id, request_id, status, ${inPounds('price')}, ${inPounds('coupon_discount')},
        payment_method, warranty_days, ${exported('lines')}, exclusions, created_at, ended_at
        from jobs where id in ${jobs}`,
      bookingItems: sql`select id as booking_id, line ->> 'nameAr' as name, (line ->> 'quantity')::integer as quantity,
        (line ->> 'unitPrice')::integer / 100.0 as unit_price
        from jobs, jsonb_array_elements(items) line where id in ${jobs}`,
      // A worker's export has no customer's words or contact details.
      bookingTerms: sql`select id as booking_id, is_inspection, description, notes, user_name, phone, city, area, district_id,
        address, lat, long, project
        from jobs where customer_id = ${userId}`,
      visits: sql`select id, job_id as booking_id, starts_at, ends_at, progress, arrives_at, arrived_at
        from visits where job_id in ${jobs}`,
      visitAlerts: sql`select visit_alerts.id, visit_id, kind, raised_at, outcome
        from visit_alerts join visits on visits.id = visit_id where job_id in ${jobs}`,
      stages: sql`select id, job_id as booking_id, title, ${inPounds('amount')}, first_day, last_day, status, delivered_at,
        accepted_at, case when customer_id = ${userId} then missing end as missing
        from stages join (select id as job_id, customer_id from jobs) owned using (job_id) where job_id in ${jobs}`,
      extras: sql`select id, job_id as booking_id, status, reason, ${materialNotes}, ${inPounds('amount')},
        ${exported('lines')}, days, created_at
        from extras where job_id in ${jobs}`,
      jobPayments: sql`select id, job_id as booking_id, status, ${inPounds('amount')}, method, returns_id as return_of, created_at
        from job_payments where job_id in ${jobs}`,
    })),
    ...(await exportSteps(scope, role, requests, jobs)),
    ...(await readRecords(db, {
      cases: sql`select cases.id, request_id, origin, outcome, note, opened_at, closed_at,
        case when ${isOwnReason} then reason end as reason
        from cases join jobs on jobs.id = job_id where job_id in ${jobs}`,
    })),
  };
}

/** What takes the place of a customer's words, in a job or a request. */
export const erasedTerms = {
  userName: ERASED_NAME,
  phone: '',
  area: ERASED,
  districtId: null,
  address: ERASED,
  lat: null,
  long: null,
  description: ERASED,
  voiceNoteId: null,
  notes: null,
  project: sql<string>`project || '{"floorArea": null, "rooms": []}'::jsonb`,
};

/**
 * The jobs of a deleted account keep their trade, governorate, money and dates. They lose the user's text, recordings
 * and photos, and what admins wrote about them.
 */
export async function eraseFromJobs(tx: Tx, userId: string): Promise<void> {
  await eraseCustomer(tx, userId);
  await eraseWorker(tx, userId);
}

async function eraseCustomer({ db }: Tx, customerId: string): Promise<void> {
  const jobs = db.selectFrom('jobs').select('id').where('customerId', '=', customerId);
  await db.updateTable('jobs').set(erasedTerms).where('customerId', '=', customerId).execute();
  // The stages' photos are the worker's, but they show the customer's home.
  const stages = db.selectFrom('stages').select('id').where('jobId', 'in', jobs);
  await db.deleteFrom('stagePhotos').where('stageId', 'in', stages).execute();
  await db.updateTable('stages').set({ missing: null, missingVoiceNoteId: null }).where('jobId', 'in', jobs).execute();
  await db.updateTable('cases').set({ reason: null, note: null }).where('jobId', 'in', jobs).execute();
}

async function eraseWorker(tx: Tx, workerId: string): Promise<void> {
  const { db } = tx;
  const jobs = db.selectFrom('jobs').select('id').where('workerId', '=', workerId);
  await db
    .updateTable('jobs')
    .set({ lines: withoutWords('lines'), exclusions: '[]' })
    .where('workerId', '=', workerId)
    .execute();
  await db.updateTable('stages').set({ title: ERASED }).where('jobId', 'in', jobs).execute();
  await db
    .updateTable('extras')
    .set({ reason: ERASED, voiceNoteId: null, lines: withoutWords('lines'), materials: materialsWithoutNotes })
    .where('jobId', 'in', jobs)
    .execute();
  await db
    .updateTable('cases')
    .set({ reason: null })
    .where('jobId', 'in', jobs)
    .where('origin', '=', 'worker')
    .execute();
  await db.updateTable('cases').set({ note: null }).where('jobId', 'in', jobs).execute();
  await eraseWorkerNotes(tx, jobs);
}
