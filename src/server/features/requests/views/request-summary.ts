// A request as lists show it. This decides what each viewer may see of it.
import { type Expression, type InferResult, sql } from 'kysely';
import { jsonObjectFrom } from 'kysely/helpers/postgres';
import type { RequestSummary } from '../../../../contract/api/requests/requests.ts';
import type { Page } from '../../../../contract/api/shapes.ts';
import { cairoDay, cairoTime } from '../../../../contract/rules/cairo-time.ts';
import { firstName } from '../../../../contract/rules/input.ts';
import { nameIn } from '../../../../contract/rules/lang.ts';
import type { Relation } from '../../../../contract/rules/lifecycles/lifecycle.ts';
import { limits } from '../../../../contract/rules/limits.ts';
import { toPounds } from '../../../../contract/rules/money.ts';
import type { Actor, Scope } from '../../../platform/context.ts';
import type { Db } from '../../../platform/db/database.ts';
import { type Blanks, precompile } from '../../../platform/db/precompile.ts';
import { amountToPay } from '../../jobs/amount-to-pay.ts';
import { type JobRow, readJobs } from '../../jobs/job-rows.ts';
import { showWork } from '../../jobs/views/booked-items.ts';
import { summarizeJob, withoutJob } from '../../jobs/views/job-summary.ts';
import { isTimeTaken } from '../../jobs/visits/busy-times.ts';
import { clashOf } from '../../jobs/visits/clashes.ts';
import { toPhoto } from '../../media/photos.ts';
import { toVoiceNote, voiceNoteIn } from '../../media/voice-notes.ts';
import { selectDistricts } from '../../places/queries.ts';
import { distanceFromWorker } from '../../workers/matching.ts';
import { toAssignment } from '../assignments/assignment-view.ts';
import { offerTimeColumns } from '../offers/offer-times.ts';
import { inspectionCountOf, ownInspectionOf } from '../projects/inspections.ts';
import { relationOf, requestStateOf, selectRequests, workerIdOf } from '../request-rows.ts';

const waitsAtItsTime = sql`requests.status = 'pending' and requests.project is null`;

function selectSummaries(db: Db, workerId: Expression<string | null>, now: Expression<Date>) {
  const hasClash = clashOf({
    workerId: sql`coalesce(${workerId}, named_worker_id)`,
    startsAt: sql.ref('requests.startsAt'),
    requestId: sql.ref('requests.id'),
  });
  const isTaken = isTimeTaken({
    workerId,
    startsAt: sql.ref('requests.startsAt'),
    minutes: sql.lit(limits.usualVisitMinutes),
    isFirm: false,
  });
  return selectRequests(db, workerId)
    .leftJoin(selectDistricts(db).as('district'), 'district.id', 'requests.districtId')
    .select((eb) => [
      sql<string>`case when requests.area = district.name_ar then district.name_en else requests.area end`.as('areaEn'),
      // Never from the pin, or a worker could find it by moving their own district.
      distanceFromWorker(db, workerId, sql.ref('requests.districtId')).as('distanceKm'),
      sql<number>`(select count(*) from offers where request_id = requests.id and status = 'pending')`.as('offerCount'),
      sql<boolean>`${waitsAtItsTime} and ${hasClash}`.as('hasClash'),
      sql<boolean>`${waitsAtItsTime} and ${isTaken}`.as('isTimeTaken'),
      sql<number>`case when requests.project is null then 0 else ${inspectionCountOf(sql.ref('requests.id'))} end`.as(
        'inspectionCount',
      ),
      ownInspectionOf(workerId).as('ownInspection'),
      sql<number | null>`(select price from offers where id = job.offer_id)`.as('offerPrice'),
      voiceNoteIn('requests.voiceNoteId').as('voiceNote'),
      jsonObjectFrom(
        eb
          .selectFrom('offers')
          .select(['offers.id', 'version', 'offers.status', 'message', 'offers.price', 'offers.isInspection'])
          .select(['offers.startsAt', 'offers.minutes', ...offerTimeColumns(now)])
          .select(voiceNoteIn('offers.voiceNoteId').as('voiceNote'))
          .whereRef('offers.requestId', '=', 'requests.id')
          .where('offers.workerId', '=', workerId)
          .orderBy('offers.id', 'desc')
          .limit(1),
      ).as('ownOffer'),
    ]);
}

type SummaryRow = InferResult<ReturnType<typeof selectSummaries>>[number];

const findByIds = precompile(
  (db, { ids, workerId, now }: Blanks<{ ids: number[]; workerId: string | null; now: Date }>) =>
    selectSummaries(db, workerId, now).where('requests.id', '=', db.fn.any(ids)),
);

/** In the order of the ids, without those that the viewer may not see. Each comes with its job, if the viewer may see that. */
export async function readSummaries(scope: Scope, viewer: Actor, ids: number[]) {
  const rows = await findByIds(scope, { ids, workerId: workerIdOf(viewer), now: scope.now });
  const jobs = await readJobs(
    scope,
    rows.flatMap(({ jobId }) => jobId ?? []),
  );

  return rows
    .toSorted((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id))
    .flatMap((row) => {
      const relation = relationOf(row, viewer);
      if (!relation) return [];
      if (row.assignment?.workerId === viewer.id)
        return {
          summary: toSummary(scope, asAssigned(scope, row, row.assignment), undefined, relation),
          job: undefined,
        };
      // Another worker's job is not a former worker's to know about.
      const job = relation === 'formerWorker' ? undefined : jobs.find(({ id }) => id === row.jobId);
      return { summary: toSummary(scope, row, job, relation), job };
    });
}

/** A list finds and ranks ids first, so that only one page's details are read. */
export async function summarizePage(scope: Scope, viewer: Actor, page: Page<number>): Promise<Page<RequestSummary>> {
  const found = await readSummaries(scope, viewer, page.items);
  return { ...page, items: found.map(({ summary }) => summary) };
}

/** To the worker whom it asks, an assignment is a direct request on the assignment's terms, whoever has the job now. */
function asAssigned({ now }: Scope, row: SummaryRow, assignment: NonNullable<SummaryRow['assignment']>): SummaryRow {
  const { workerId: namedWorkerId, price, paymentMethod } = assignment;
  const startsAt = new Date(assignment.startsAt ?? now);
  const unanswered = { status: 'pending' as const, isDeclined: false, isTimeTaken: false, hasClash: false };
  return { ...row, ...unanswered, namedWorkerId, price, paymentMethod, startsAt };
}

function toSummary(scope: Scope, row: SummaryRow, job: JobRow | undefined, relation: Relation): RequestSummary {
  const seesAll = relation === 'owner' || relation === 'admin';
  const isParty = relation !== 'formerWorker' && relation !== 'matchingWorker';
  const isAssignee = row.assignment?.workerId === row.namedWorkerId;
  const seesContacts = seesAll || job?.priceConfirmed;

  return {
    id: row.id,
    serviceId: row.serviceId,
    serviceName: nameIn(scope.lang, row),
    customerId: (relation === 'matchingWorker' || row.wasAsked) && !row.hasHistory ? null : row.customerId,
    ...showWork(scope.lang, row),
    voiceNote: toVoiceNote(scope, row.voiceNote),
    notes: row.notes,
    project: row.project && {
      ...row.project,
      openUntil: row.status === 'pending' ? row.expiresAt.toISOString() : null,
      inspectionsLeft: limits.inspections - row.inspectionCount,
      ownInspection: row.ownInspection && {
        ...row.ownInspection,
        startsAt: new Date(row.ownInspection.startsAt).toISOString(),
      },
    },
    projectId: row.projectId,
    termsVersion: row.termsVersion,
    photos: row.photos.map((photo) => toPhoto(scope, photo)),
    userName: seesContacts ? row.userName : firstName(row.userName),
    phone: seesContacts ? row.phone : null,
    address: seesContacts ? row.address : null,
    city: row.city,
    area: row.area,
    areaName: nameIn(scope.lang, { nameAr: row.area, nameEn: row.areaEn }),
    districtId: row.districtId,
    distanceKm: row.distanceKm,
    lat: seesContacts ? row.lat : null,
    long: seesContacts ? row.long : null,
    minRating: row.minRating,
    maxRating: row.maxRating,
    serviceDate: cairoDay(row.startsAt),
    preferredTime: cairoTime(row.startsAt),
    startsAt: row.startsAt.toISOString(),
    isDeclined: row.status === 'pending' && row.isDeclined,
    isTimeTaken: row.isTimeTaken,
    assignment: seesAll || (relation === 'namedWorker' && isAssignee) ? toAssignment(row) : null,
    offerCount: seesAll ? row.offerCount : null,
    ownOffer: row.ownOffer && {
      ...row.ownOffer,
      price: toPounds(row.ownOffer.price),
      startsAt: new Date(row.ownOffer.startsAt ?? row.startsAt).toISOString(),
      voiceNote: toVoiceNote(scope, row.ownOffer.voiceNote),
    },
    workerPrice: job && !job.priceConfirmed && row.offerPrice ? toPounds(row.offerPrice) : null,
    repostedAs: seesAll ? row.repostedAs : null,
    createdAt: row.createdAt.toISOString(),
    ...requestStateOf(scope, row, relation),
    relation,

    ...(job
      ? summarizeJob(scope, job, relation)
      : {
          ...withoutJob,
          price: toPounds(amountToPay(row)),
          couponDiscount: toPounds(row.couponDiscount),
          isInspection: row.isInspection,
          paymentMethod: isParty ? row.paymentMethod : null,
          workerId: isParty ? row.namedWorkerId : null,
          hasClash: row.hasClash && relation !== 'formerWorker' && !row.isDeclined,
        }),
  };
}
