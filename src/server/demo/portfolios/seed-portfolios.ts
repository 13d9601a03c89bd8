import { after, DAY, HOUR } from '../../../contract/rules/cairo-time.ts';
import { raiseFlag } from '../../features/flags/raise-flag.ts';
import { selectFinishedWork } from '../../features/jobs/work-photos.ts';
import { addPhoto } from '../../features/portfolios/add-photo.ts';
import { answerConsent } from '../../features/portfolios/answer-consent.ts';
import { askConsent } from '../../features/portfolios/ask-consent.ts';
import { portfolioPictures } from '../../features/portfolios/photo-files.ts';
import type { Tx } from '../../platform/context.ts';
import type { FileStore } from '../../platform/files/file-store.ts';
import { sha256 } from '../../platform/keys.ts';
import { draw } from '../pictures.ts';
import { ago } from '../seed-jobs.ts';
import type { Member } from '../seed-people.ts';
import * as work from './other-work.ts';
import { bedroom, childsRoom, diningRoom, hallway, livingRoom, tiredRoom } from './rooms.ts';

type Who = (mailbox: string) => Member;

/** By mailbox: the worker's own uploads, and the photos of each of the latest jobs. */
const portfolios: Record<string, { own: string[]; jobs: string[][] }> = {
  hany: {
    own: [hallway('cream'), diningRoom('olive'), bedroom('sky')],
    jobs: [
      [livingRoom('turquoise'), tiredRoom()],
      [childsRoom('sky'), bedroom('peach')],
    ],
  },
  samir: {
    own: [childsRoom('cream'), livingRoom('olive')],
    jobs: [[diningRoom('petrol'), bedroom('turquoise'), hallway('peach')]],
  },
  walid: { own: [hallway('sky', '#D9683F'), diningRoom('cream')], jobs: [[livingRoom('peach'), tiredRoom(true)]] },
  yasser: { own: [livingRoom('sky')], jobs: [] },
  worker: { own: [work.waterHeater], jobs: [[work.basin]] },
  ashraf: { own: [work.lights], jobs: [[work.fuseBoard]] },
  emad: { own: [], jobs: [[work.airConditioner]] },
  mostafa: { own: [work.wardrobe], jobs: [[work.kitchen]] },
  sayed: { own: [work.brickWall], jobs: [] },
};

/** Gives the photos' ids. */
async function upload(tx: Tx, files: FileStore, workerId: string, drawings: string[], requestId?: number) {
  const pictures = await Promise.all(
    drawings.map(async (drawing) => ({
      ...(await portfolioPictures.prepare(tx, await draw(160, 120, drawing), 'file')),
      source: sha256(drawing),
    })),
  );
  const ids = [];
  for (const picture of pictures) {
    for (const { path, content } of picture.files) await files.write(path, content);
    ids.push(await addPhoto(tx, workerId, picture, requestId));
  }
  return ids;
}

function selectLatestJobs({ db }: Tx, workerId: string) {
  return selectFinishedWork(db).where('workerId', '=', workerId).orderBy('endedAt', 'desc');
}

export async function fillPortfolios(tx: Tx, files: FileStore, who: Who): Promise<void> {
  for (const [mailbox, { own, jobs }] of Object.entries(portfolios)) {
    const { id: workerId } = who(mailbox);
    await upload(ago(tx, 180 * DAY), files, workerId, own);

    const latest = await selectLatestJobs(tx, workerId).limit(jobs.length).execute();
    for (const [index, { requestId, customerId, completedAt }] of latest.entries()) {
      const then = { ...tx, now: after(completedAt, HOUR / 2) };
      const photoIds = await upload(then, files, workerId, jobs[index] ?? [], requestId);
      await askConsent(then, workerId, requestId);
      await answerConsent(then, customerId, requestId, { agree: true, photoIds });
    }
  }
}

/** Leaves a question for the demo's customer, and a reported photo for its admin. */
export async function playPortfolios(tx: Tx, files: FileStore, who: Who): Promise<void> {
  const { id: workerId } = who('worker');
  const { requestId } = await selectLatestJobs(tx, workerId)
    .where('customerId', '=', who('customer').id)
    .executeTakeFirstOrThrow();
  await upload(ago(tx, HOUR), files, workerId, [work.mixerTap], requestId);
  await askConsent(ago(tx, HOUR), workerId, requestId);

  for (const subjectId of await upload(ago(tx, DAY), files, who('yasser').id, [bedroom('olive')]))
    await raiseFlag(ago(tx, HOUR), who('salma'), { kind: 'portfolioPhoto', subjectId, reason: 'ده بيتي، وما وافقتش' });
}
