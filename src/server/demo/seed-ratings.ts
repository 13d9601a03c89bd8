// How the demo's past jobs went, and what both sides said of them afterwards.
import { after, MINUTE } from '../../contract/rules/cairo-time.ts';
import type { RatingTag } from '../../contract/rules/reputation.ts';
import { askExtra } from '../features/jobs/bill/ask-extra.ts';
import { arrive } from '../features/jobs/visits/arrive.ts';
import { approveExtra } from '../features/requests/booking/approve-extra.ts';
import { addPhoto, photos } from '../features/media/photos.ts';
import { moveJob } from '../features/requests/booking/follow-job.ts';
import { answerReview } from '../features/reviews/answer-review.ts';
import { rateJob } from '../features/reviews/rate-job.ts';
import type { Tx } from '../platform/context.ts';
import type { FileStore } from '../platform/files/file-store.ts';
import type { Tradesman } from './cast.ts';
import { finishedWork } from './rating-pictures.ts';
import type { Member } from './seed-people.ts';

interface Story {
  rating: number;
  comment?: string;
  tags?: RatingTag[];
  answer?: string;
  minutesLate?: number;
  /** The part of the final price, in pounds, that was added during the visit. */
  extra?: number;
}

export const stories: Story[] = [
  { rating: 5, comment: 'جه في ميعاده وخلّص بسرعة، والسعر زي ما اتفقنا.', tags: ['onTime', 'keptPrice'] },
  { rating: 5, comment: 'شغل نضيف وراجل محترم.', tags: ['leftClean'], answer: 'اتشرّفت بالشغل عندكم' },
  { rating: 5 },
  {
    rating: 4,
    comment: 'الشغل كويس، بس اتأخر نص ساعة.',
    tags: ['keptPrice'],
    answer: 'حقّك عليّا، الطريق كان واقف. المرة الجاية هنزل بدري.',
    minutesLate: 30,
  },
  { rating: 5, comment: 'فهّمني المشكلة قبل ما يبدأ. هطلبه تاني.', tags: ['onTime', 'keptPrice', 'leftClean'] },
  { rating: 5, tags: ['onTime'] },
  { rating: 5, comment: 'ساب المكان أنضف من الأول.', tags: ['leftClean'], answer: 'شكرًا على ذوقك' },
  { rating: 4, extra: 50 },
  { rating: 5, comment: 'إيده خفيفة وفاهم شغله.', tags: ['onTime'] },
  { rating: 5 },
  { rating: 3, comment: 'اشتغل كويس، بس رجع تاني يوم يكمّل.', answer: 'شكرًا، وهاخد بالي من ملاحظتك', extra: 50 },
];

interface PastJob {
  requestId: number;
  customer: Member;
  worker: Member<Tradesman>;
  story: Story;
}

/** The worker arrives with the door code, at the visit's own time. */
export async function playVisit(tx: Tx, { requestId, customer, worker, story }: PastJob): Promise<void> {
  const { jobId, startsAt, doorCode } = await tx.db
    .selectFrom('visits')
    .innerJoin('jobs', 'jobs.id', 'visits.jobId')
    .select(['jobId', 'visits.startsAt', 'doorCode'])
    .where('requestId', '=', requestId)
    .executeTakeFirstOrThrow();
  const there = { ...tx, now: after(startsAt, (story.minutesLate ?? 0) * MINUTE) };
  await moveJob(there, worker, requestId, async (job) => {
    await arrive(there, job, { doorCode: doorCode ?? undefined });
  });
  if (!story.extra) return;

  const extra = { reason: 'لقيت حتة تانية محتاجة شغل.', amount: story.extra };
  await moveJob(there, worker, requestId, (job) => askExtra(there, job, extra));
  const { id } = await tx.db.selectFrom('extras').select('id').where('jobId', '=', jobId).executeTakeFirstOrThrow();
  await approveExtra(there, customer, id, { offered: ['cash'] });
}

/** With `files`, the rating has photos, if there are any of its trade. */
export async function playRating(tx: Tx, past: PastJob, files?: FileStore): Promise<void> {
  const { requestId, customer, worker, story } = past;
  const photoIds = files && (await uploadPhotos(tx, files, past));
  await moveJob(tx, customer, requestId, (job) => rateJob(tx, job, { ...story, photoIds }));
  if (!story.answer) return;

  const { id } = await tx.db
    .selectFrom('reviews')
    .select('id')
    .orderBy('id', 'desc')
    .limit(1)
    .executeTakeFirstOrThrow();
  await answerReview({ ...tx, now: after(tx.now, 20 * MINUTE) }, worker, id, story.answer);
}

async function uploadPhotos(tx: Tx, files: FileStore, { customer, worker }: PastJob): Promise<number[]> {
  const ids = [];
  for (const picture of await finishedWork(worker.trade)) {
    const photo = await photos.prepare(tx, picture, 'file');
    for (const { path, content } of photo.files) await files.write(path, content);
    ids.push((await addPhoto(tx, customer.id, photo.key)).id);
  }
  return ids;
}
