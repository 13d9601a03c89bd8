// A worker's trades and governorates.
import type { WorkChange } from '../../../contract/api/workers/workers.ts';
import type { City } from '../../../contract/rules/governorates.ts';
import type { Tx } from '../../platform/context.ts';
import { checkEdit } from '../../platform/edits.ts';
import { badField } from '../../platform/refusal.ts';
import { listTrades } from '../trades/queries.ts';
import { addCity } from './add-city.ts';
import { lockWorker } from './lock-worker.ts';
import { readWorker } from './queries.ts';
import { setReach } from './reach.ts';

interface NewWorker {
  userId: string;
  serviceId: number;
  experience: number;
  city: City;
  reach?: { districtId: number; radiusKm: number };
}

export async function createWorker(tx: Tx, { userId, serviceId, experience, city, reach }: NewWorker): Promise<void> {
  await tx.db.insertInto('workers').values({ userId, serviceId, experience }).execute();
  await tx.db.insertInto('workerServices').values({ workerId: userId, serviceId }).execute();
  await addCity(tx, userId, city);
  if (reach) await setReach(tx, userId, reach);
}

export async function updateWork(tx: Tx, workerId: string, edit: WorkChange): Promise<void> {
  await lockWorker(tx, workerId);
  const worker = await readWorker(tx, workerId);
  const work = { ...worker, ...checkEdit(worker, edit) };
  const known = new Set((await listTrades(tx)).map(({ id }) => id));
  const serviceIds = [...new Set(work.serviceIds)];
  if (!serviceIds.every((id) => known.has(id))) throw badField('serviceIds', 'service');

  const mainServiceId = serviceIds.includes(worker.serviceId) ? worker.serviceId : serviceIds[0];
  await tx.db
    .updateTable('workers')
    .set({ serviceId: mainServiceId, experience: work.experience, bio: work.bio })
    .where('userId', '=', workerId)
    .execute();

  await tx.db.deleteFrom('workerServices').where('workerId', '=', workerId).execute();
  await tx.db
    .insertInto('workerServices')
    .values(serviceIds.map((serviceId) => ({ workerId, serviceId })))
    .execute();
  // Those that stay keep their rows, which say whether the worker chose them.
  await tx.db
    .deleteFrom('workerCities')
    .where('workerId', '=', workerId)
    .where('city', 'not in', work.cities)
    .execute();
  await tx.db
    .insertInto('workerCities')
    .values([...new Set(work.cities)].map((city) => ({ workerId, city })))
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}
