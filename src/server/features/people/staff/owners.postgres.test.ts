import { expect, test } from 'vitest';
import { newEmail, PASSWORD } from '../../../testing/people.ts';
import { raceOn } from '../../../testing/race.ts';
import { siteForFile } from '../../../testing/site.ts';

const site = siteForFile();
const race = raceOn(site);

const moves = {
  remove: (by, { id }) => by.send(`POST /api/admin/people/${id}/suspend`, { reason: 'خلاف' }),
  demote: (by, { id }) => by.send(`PUT /api/admin/admins/${id}`, { staffRole: 'support' }),
  leave: (by) => by.send('POST /api/Account/deletion', { password: PASSWORD }),
  addOwner: (by) => by.send('POST /api/admin/admins', { name: 'ليلى', email: newEmail() }),
};

const activeOwners = () =>
  site.db.selectFrom('users').select('id').where('staffRole', '=', 'owner').where('isActive', 'is', true).execute();

test.for([
  ['remove', 'remove', 'account.closed'],
  ['demote', 'demote', 'staff.ownersOnly'],
  ['demote', 'remove', 'staff.ownersOnly'],
  ['remove', 'demote', 'account.closed'],
  ['leave', 'leave', 'account.stillOpen'],
  ['demote', 'addOwner', 'staff.ownersOnly'],
])('of the last two owners, one stays when they %s and %s at once', async ([firstMove, secondMove, refusal]) => {
  await site.db.updateTable('users').set({ staffRole: 'support' }).where('staffRole', '=', 'owner').execute();
  const [first, second] = [await site.staff('owner'), await site.staff('owner')];

  const answers = await race('audit_log', [
    () => moves[firstMove](first, second),
    () => moves[secondMove](second, first),
  ]);
  expect(answers.map(({ code }) => code)).toEqual([undefined, refusal]);
  expect(await activeOwners()).toHaveLength(1);
});
