// The two ways in which a test's people get their accounts.
import { randomUUID } from 'node:crypto';
import { hash } from '@node-rs/argon2';
import { Registration } from '../../contract/api/accounts/accounts.ts';
import { idSides } from '../../contract/rules/lifecycles/verification.ts';
import { createAdmin } from '../features/accounts/create-admin.ts';
import { findUser } from '../features/accounts/queries.ts';
import { openAccount } from '../features/auth/registration/open-account.ts';
import { readLegalVersions } from '../features/settings/pages.ts';
import { findTrade } from '../features/trades/queries.ts';
import { idImages } from '../features/workers/verification/id-images.ts';
import { reviewId } from '../features/workers/verification/review-id.ts';
import { submitId } from '../features/workers/verification/submit-id.ts';
import { newEmail, PASSWORD } from './people.ts';
import { form, jpeg, picture } from './pictures.ts';

/** A hash names its own cost. This one has the lowest that Argon2 allows, so checking it at login takes no time. */
const passwordHash = await hash(PASSWORD, { memoryCost: 8, timeCost: 1 });
const idPicture = await picture().webp().toBuffer();

/** Gives the admin's email. The API cannot make the first admin, so both ways use the action. */
async function addAdmin(site, staffRole) {
  const email = newEmail();
  await createAdmin(site.context(), { email, name: 'سارة', passwordHash, staffRole });
  return email;
}

/** The default: calls the actions, with a ready hash and a ready picture, and mails no code. */
export const signUpByActions = (site) => ({
  addAdmin: (staffRole) => addAdmin(site, staffRole),

  register: (details) =>
    site.context().transaction(async (tx) => {
      const typed = Registration.parse(details);
      const { displayName: name, serviceName, experience = null, lang = tx.lang } = typed;
      const serviceId = typed.role === 'Worker' ? (await findTrade(tx, serviceName)).id : null;
      const agreedVersionIds = (await readLegalVersions(tx)).map(({ id }) => id);
      const registration = { ...typed, name, lang, serviceId, experience, agreedVersionIds, createdAt: tx.now };
      await openAccount(tx, registration, passwordHash);
    }),

  async submitId(worker, idNumber) {
    const { files, keys, transaction } = site.context();
    const images = idSides.map((side) => ({ side, key: randomUUID() }));
    for (const { key } of images) await files.write(idImages.path(key), keys.seal(idPicture));
    await transaction((tx) => submitId(tx, worker.id, idNumber, images));
  },

  async approve(worker, adminEmail) {
    const admin = await findUser(site.context(), adminEmail);
    await site.context().transaction((tx) => reviewId(tx, admin, worker.id, { status: 'approved' }));
  },
});

/** As a user signs up: the form, the mailed code and the upload. For tests of those steps, or of the data they leave. */
export const signUpByApi = (site) => ({
  addAdmin: (staffRole) => addAdmin(site, staffRole),

  async register(details) {
    const { email } = details;
    const device = site.client();
    await device.call('POST /api/Account/Register', details);
    await device.call('POST /api/Account/verify-email-otp', { email, otp: await site.codeFor(email) });
  },

  submitId: (worker, idNumber) => worker.call('POST /api/Account/ids', form({ idNumber, front: jpeg, back: jpeg })),

  approve: async (worker, adminEmail) =>
    (await site.logIn(adminEmail)).call(`POST /api/admin/workers/${worker.id}/approve`),
});
