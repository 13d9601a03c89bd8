// Accounts that are logged in. They are written as rows, since hashing thousands of passwords would take minutes.
import { randomUUID } from 'node:crypto';
import { randomToken, sha256 } from '../../dist/server/platform/keys.js';

export const cities = ['EG-C', 'EG-GZ', 'EG-ALX', 'EG-DK', 'EG-GH'];

async function addUsers(store, role, homes) {
  const people = homes.map((home) => ({ ...home, id: randomUUID(), token: randomToken() }));
  await store.query(
    `with given as (select * from unnest($1::uuid[], $2::text[], $3::text[]) as given (id, city, token_hash)),
    made as (
      insert into users (id, role, email, password_hash, name, phone, city, area, lang, created_at)
      select id, $4::text, id || '@example.com', '', 'نور عبد الله', '+201012345678', city, 'وسط البلد', 'ar', now() from given)
    insert into logins (token_hash, user_id, expires_at) select token_hash, id, now() + interval '90 days' from given`,
    [people.map(({ id }) => id), people.map(({ city }) => city), people.map(({ token }) => sha256(token)), role],
  );
  return people;
}

export function addCustomers(store, count) {
  return addUsers(
    store,
    'Customer',
    Array.from({ length: count }, () => ({ city: cities[0] })),
  );
}

/** Adds approved workers. `coverOf` gives each one's `city` and `serviceId`. */
export async function addWorkers(store, count, coverOf = () => ({ city: cities[0], serviceId: 1 })) {
  const workers = await addUsers(
    store,
    'Worker',
    Array.from({ length: count }, (_, index) => coverOf(index)),
  );
  await store.query(
    `with given as (select * from unnest($1::uuid[], $2::text[], $3::integer[]) as given (id, city, service_id)),
    made as (insert into workers (user_id, service_id, experience, status) select id, service_id, 5, 'approved' from given),
    trades as (insert into worker_services select id, service_id from given)
    insert into worker_cities select id, city from given`,
    [workers.map(({ id }) => id), workers.map(({ city }) => city), workers.map(({ serviceId }) => serviceId)],
  );
  return workers;
}

/** Adds a chat between each customer and the worker at the same index. */
export async function addChats(store, customers, workers) {
  const rows = await store.query(
    `with made as (
      insert into chats (customer_id, worker_id, created_at) select *, now() from unnest($1::uuid[], $2::uuid[]) returning *),
    sides as (
      insert into chat_members (user_id, chat_id, other_id)
      select customer_id, id, worker_id from made union all select worker_id, id, customer_id from made)
    select id from made order by id`,
    [customers.map(({ id }) => id), workers.slice(0, customers.length).map(({ id }) => id)],
  );
  return rows.map(({ id }, index) => ({ id, customer: customers[index], worker: workers[index] }));
}
