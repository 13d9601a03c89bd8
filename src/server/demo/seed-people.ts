import { demoClerks, demoLogins } from '../../contract/rules/demo-logins.ts';
import { idSides } from '../../contract/rules/lifecycles/verification.ts';
import type { StaffRole } from '../../contract/rules/staff.ts';
import { avatars } from '../features/accounts/avatars.ts';
import { createAdmin } from '../features/accounts/create-admin.ts';
import { findDistrictIn } from '../features/places/queries.ts';
import { findTrade } from '../features/trades/queries.ts';
import { createWorker, updateWork } from '../features/workers/work.ts';
import { setReach } from '../features/workers/reach.ts';
import { submitFace } from '../features/workers/verification/face-photo.ts';
import { prepareIdImage } from '../features/workers/verification/id-images.ts';
import { approveFace } from '../features/workers/verification/review-face.ts';
import { reviewId } from '../features/workers/verification/review-id.ts';
import { submitId } from '../features/workers/verification/submit-id.ts';
import type { Actor, Tx } from '../platform/context.ts';
import type { FileStore } from '../platform/files/file-store.ts';
import type { Person, Tradesman } from './cast.ts';
import { idCard, portrait } from './pictures.ts';

export type Member<Of extends Person = Person> = Of & Actor & { phone: string };

async function addStaff(tx: Tx, staffRole: StaffRole, name: string, passwordHash: string): Promise<Actor> {
  const email = staffRole === 'owner' ? demoLogins.admin : demoClerks[staffRole];
  const created = await createAdmin(tx, { email, name, staffRole, passwordHash });
  if (!created) throw new Error('The demo store is not empty');
  return { id: created.id, role: 'Admin', accessLevel: 'admin', staffRole };
}

/** Makes the staff, and returns the functions that add everyone else. */
export async function startPeople(start: Tx, files: FileStore, passwordHash: string) {
  const admin = await addStaff(start, 'owner', 'سارة مصطفى', passwordHash);
  const support = await addStaff(start, 'support', 'دينا فاروق', passwordHash);
  await addStaff(start, 'verifier', 'وليد حمزة', passwordHash);
  await addStaff(start, 'shop', 'رانيا لطفي', passwordHash);
  await addStaff(start, 'finance', 'ماجد رزق', passwordHash);
  const cards = { front: await idCard('front'), back: await idCard('back') };
  let count = 0;

  async function addUser(tx: Tx, { email, name, city, area }: Person, role: 'Customer' | 'Worker') {
    count += 1;
    const phone = `+2010000000${String(count).padStart(2, '0')}`;
    const address = role === 'Customer' ? `${count + 8} شارع النصر، الدور التالت` : null;
    const { id } = await tx.db
      .insertInto('users')
      .values({ email, name, city, area, phone, address, role, passwordHash, lang: 'ar', createdAt: tx.now })
      .returning('id')
      .executeTakeFirstOrThrow();
    return { id, role, phone };
  }

  async function addCustomer(tx: Tx, person: Person): Promise<Member> {
    return { ...person, ...(await addUser(tx, person, 'Customer')), accessLevel: 'customer' };
  }

  async function addApplicant(tx: Tx, person: Tradesman): Promise<Member<Tradesman>> {
    const user = await addUser(tx, person, 'Worker');
    const { id: serviceId } = await findTrade(tx, person.trade);
    await createWorker(tx, { ...person, userId: user.id, serviceId });
    await updateWork(tx, user.id, { ...person, serviceIds: [serviceId], cities: [person.city] });

    const images = await Promise.all(idSides.map((side) => prepareIdImage(tx, side, cards[side])));
    for (const { path, content } of images.flatMap((image) => image.files)) await files.write(path, content);
    await submitId(tx, user.id, `280022988${String(count).padStart(5, '0')}`, images);
    return { ...person, ...user, accessLevel: 'unapprovedWorker' };
  }

  async function sendFace(tx: Tx, { id }: Actor): Promise<void> {
    const avatar = await avatars.prepare(tx, await portrait(count + 3), 'face');
    for (const { path, content } of avatar.files) await files.write(path, content);
    await submitFace(tx, id, avatar.key);
  }

  /** A worker with no past jobs has no face photo either, and so is prompted for one. */
  async function addWorker(tx: Tx, person: Tradesman): Promise<Member<Tradesman>> {
    const worker = await addApplicant(tx, person);
    const hasFace = person.pastJobs > 0;
    if (hasFace) await sendFace(tx, worker);
    await reviewId(tx, admin, worker.id, { status: 'approved' });
    if (hasFace) await approveFace(tx, admin, worker.id, 1);
    return { ...worker, accessLevel: 'approvedWorker' };
  }

  return { admin, support, addCustomer, addApplicant, addWorker, sendFace };
}

export async function districtOf(tx: Tx, { city, area }: Pick<Person, 'city' | 'area'>) {
  const district = await findDistrictIn(tx, city, area);
  if (!district) throw new Error(`The demo's ${area} is no district`);
  return district;
}

export async function setReaches(tx: Tx, workers: Member<Tradesman>[]): Promise<void> {
  for (const { radiusKm, ...worker } of workers)
    if (radiusKm) await setReach(tx, worker.id, { districtId: (await districtOf(tx, worker)).id, radiusKm });
}
