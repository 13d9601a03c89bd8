// A site that has been in use: as many products, requests and messages as `size`, among the same people at any size.
import { makeCatalogue } from './catalogue.js';
import { addChats, addCustomers, addWorkers, cities } from './people.js';

const SERVICES = 6;
const CUSTOMERS = 2000;
const WORKERS = 500;
const CHATS = 200;
/** One request in this many is open. The rest were booked from an offer, completed and rated over the last year. */
const OPEN_EVERY = 10;

export async function addHistory(store, size) {
  const products = await store.importCatalogue(makeCatalogue(size));
  const customers = await addCustomers(store, CUSTOMERS);
  const workers = await addWorkers(store, WORKERS, (index) => ({
    city: cities[index % cities.length],
    serviceId: 1 + (index % SERVICES),
  }));
  const chats = await addChats(store, customers.slice(0, CHATS), workers);

  const requests = Array.from({ length: size }, (_, index) => ({
    customer: customers[index % CUSTOMERS],
    worker: workers[(index + Math.floor(index / WORKERS)) % WORKERS],
    isOpen: index >= size - size / OPEN_EVERY,
  }));
  await addRequests(store, requests);
  await addMessages(store, size / CHATS);

  const open = requests.filter(({ isOpen }) => isOpen).map(({ worker }) => worker);
  return {
    products,
    chats,
    workers: workers.map((worker) => ({
      ...worker,
      jobCount: requests.filter((request) => !request.isOpen && request.worker === worker).length,
      feedCount: open.filter(({ city, serviceId }) => city === worker.city && serviceId === worker.serviceId).length,
    })),
  };
}

/** Each is of its worker's trade and governorate. */
async function addRequests(store, requests) {
  await store.query(
    `with given as (
      select *, case when is_open then now() + interval '3 days' else now() - (2 + id % 363) * interval '1 day' end as at
      from unnest($1::uuid[], $2::uuid[], $3::boolean[]) with ordinality as given (customer_id, worker_id, is_open, id)),
    posted as (
      insert into requests (id, customer_id, status, service_id, user_name, phone, city, area, price, is_inspection,
        min_rating, max_rating, starts_at, description, expires_at, created_at) overriding system value
      select given.id, customer_id, case when is_open then 'pending' else 'completed' end, service_id, name, phone, city,
        area, 30000, false, 0, 5, at, 'الحنفية بتنقّط من امبارح ومحتاجة تتغيّر', at + interval '1 day', at - interval '3 days'
      from given join workers on user_id = worker_id join users on users.id = worker_id order by given.id
      returning *),
    done as (select * from given where not is_open),
    offered as (
      insert into offers (request_id, worker_id, status, terms_version, message, price, created_at, updated_at)
      select id, worker_id, 'completed', 1, 'أقدر آجي في الميعاد', 30000, at, at from done returning id, request_id),
    booked as (
      insert into jobs (request_id, customer_id, worker_id, offer_id, status, service_id, is_inspection, description,
        user_name, phone, city, area, address, price, price_confirmed, payment_method, commission_basis_points, is_rated,
        created_at, ended_at)
      select done.id, done.customer_id, worker_id, offered.id, 'completed', service_id, false, description,
        user_name, phone, city, area, '9 شارع النصر', price, true, 'cash', 0, true, at, at
      from done join offered on request_id = done.id join posted on posted.id = done.id
      returning id, request_id, customer_id, worker_id, ended_at as at),
    visited as (
      insert into visits (job_id, worker_id, starts_at, ends_at, progress)
      select id, worker_id, at, at + interval '2 hours', 'finished' from booked)
    insert into reviews (job_id, customer_id, worker_id, rating, comment, created_at)
    select id, customer_id, worker_id, 3 + request_id % 3, 'شغل نضيف', at from booked`,
    [
      requests.map(({ customer }) => customer.id),
      requests.map(({ worker }) => worker.id),
      requests.map(({ isOpen }) => isOpen),
    ],
  );
  await store.query(`select setval(pg_get_serial_sequence('requests', 'id'), max(id)) from requests`);
  await store.query(`update workers set (rating_sum, rating_count, completed_jobs) =
    (select coalesce(sum(rating), 0), count(*), count(*) from reviews where worker_id = user_id)`);
}

/** The chats take turns, so that each one's messages are spread over the table. */
async function addMessages(store, perChat) {
  await store.query(
    `insert into messages (chat_id, sender_id, content, sent_at)
    select id, case when turn % 2 = 0 then customer_id else worker_id end, 'تمام، هكون عندك الساعة ' || turn, now()
    from generate_series(1, $1::integer) as turn, chats order by turn, id`,
    [perChat],
  );
  await store.query('update chats set last_message_id = (select max(id) from messages where chat_id = chats.id)');
}
