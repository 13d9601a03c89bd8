// Workers and a year of requests, spread over the store's own districts. Only the districts are the same at every size.
import { distanceKm } from '../../dist/contract/rules/places/distance.js';
import { addCustomers, addWorkers } from './people.js';

/** Each governorate's share of the workers and of the requests. The other 23 have 1 each. */
const CITY_SHARES = { 'EG-C': 37, 'EG-GZ': 22, 'EG-ALX': 12, 'EG-KB': 6 };
const TRADE_SHARES = [30, 25, 15, 12, 10, 8];
const RADII = [
  [null, 20],
  [3, 8],
  [5, 20],
  [10, 32],
  [20, 14],
  [35, 4],
  [50, 2],
];
const REQUESTS_PER_WORKER = 25;
const REQUESTS_PER_CUSTOMER = 5;
/** The newest requests, which are those of the last three or four days. */
const OPEN_SHARE = 0.01;

/** The same numbers in every run, by Park and Miller's generator. */
export function newRandom() {
  let state = 2027;
  const next = () => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647;
  return {
    chance: (share) => next() < share,
    below: (count) => Math.floor(next() * count),
    /** Takes `[value, weight]` pairs, and gives a function that draws a value. */
    weighted(pairs) {
      const total = pairs.reduce((sum, [, weight]) => sum + weight, 0);
      return () => {
        let left = next() * total;
        return (pairs.find(([, weight]) => (left -= weight) < 0) ?? pairs[0])[0];
      };
    },
  };
}

/** Written apart from the server's SQL, to check its answers. */
export function matches(worker, request) {
  const isRatedEnough = worker.rating === null || worker.rating >= request.minRating;
  return worker.serviceIds.includes(request.serviceId) && isRatedEnough && goesTo(worker, request);
}

export function goesTo(worker, { district, city }) {
  const isNear =
    worker.radiusKm && district
      ? distanceKm(worker.district, district) <= worker.radiusKm
      : worker.cities.includes(city);
  return worker.isActive && isNear;
}

/** To 100 m. Those who match by governorate are further than any other. */
export function kmTo(worker, { district }) {
  return worker.radiusKm && district ? Math.round(distanceKm(worker.district, district) * 10) / 10 : Number.MAX_VALUE;
}

export async function addCountry(store, workerCount, sizes = {}) {
  const { requestCount = workerCount * REQUESTS_PER_WORKER, openShare = OPEN_SHARE } = sizes;
  const random = newRandom();
  const districts = await store.query('select id, city, name_ar as name, lat, long from districts order by id');
  const inCity = (city) => districts.filter((district) => district.city === city);
  // Within a governorate, the nth district is 1 / √n as busy as the first.
  const anyDistrict = random.weighted(
    [...new Set(districts.map(({ city }) => city))].flatMap((city) => {
      const weights = inCity(city).map((_, index) => (index + 1) ** -0.5);
      const total = weights.reduce((sum, weight) => sum + weight);
      return inCity(city).map((district, index) => [district, ((CITY_SHARES[city] ?? 1) * weights[index]) / total]);
    }),
  );
  const anyTrade = random.weighted(TRADE_SHARES.map((share, index) => [index + 1, share]));
  const anyRadius = random.weighted(RADII);

  const workers = await addWorkers(store, workerCount, (index) => {
    const [district, serviceId] = [anyDistrict(), anyTrade()];
    return {
      district,
      serviceId,
      city: district.city,
      serviceIds: [...new Set([serviceId, random.chance(0.25) ? anyTrade() : serviceId])],
      cities: [...new Set([district.city, random.chance(0.2) ? anyDistrict().city : district.city])],
      radiusKm: anyRadius(),
      rating: random.chance(0.1) ? null : (30 + random.below(21)) / 10,
      isActive: !random.chance(0.03),
      loginPhone: index % 3 === 0 ? null : `+2010${String(index).padStart(8, '0')}`,
    };
  });
  await describeWorkers(store, workers);

  const customers = await addCustomers(store, requestCount / REQUESTS_PER_CUSTOMER);
  const requests = Array.from({ length: requestCount }, (_, index) => {
    const district = anyDistrict();
    const ending = random.chance(0.7) ? 'completed' : 'expired';
    return {
      id: index + 1,
      customerId: customers[random.below(customers.length)].id,
      status: index < requestCount * (1 - openShare) ? ending : 'pending',
      serviceId: anyTrade(),
      city: district.city,
      area: district.name,
      district: random.chance(0.1) ? null : district,
      minRating: random.chance(0.2) ? 4 : 1,
    };
  });

  const open = requests.filter(({ status }) => status === 'pending');
  for (const request of open) {
    const matching = workers.filter((worker) => matches(worker, request));
    // Up to three workers have made an offer, and up to three have dismissed it.
    const some = (count) =>
      Array.from({ length: count }, () => matching[random.below(matching.length)]?.id ?? []).flat();
    request.matchCount = matching.length;
    request.offeredBy = [...new Set(some(random.below(4)))];
    request.dismissedBy = [...new Set(some(random.below(4)))].filter((id) => !request.offeredBy.includes(id));
  }
  for (const request of requests)
    if (request.status === 'completed') request.offeredBy = [workers[random.below(workerCount)].id];

  await addRequests(store, requests);
  return { workers, open };
}

/** Gives `unnest`'s arguments: for each function, its value for every row. */
const columnsOf = (rows, ...getters) => getters.map((get) => rows.map((row) => get(row) ?? null));

/** The same, for each row's id beside each item of one of its lists. */
const pairsOf = (rows, list) => [
  rows.flatMap((row) => row[list]?.map(() => row.id) ?? []),
  rows.flatMap((row) => row[list] ?? []),
];

async function describeWorkers(store, workers) {
  await store.query(
    `update workers set district_id = given.district_id, radius_km = given.radius_km,
      rating_sum = coalesce(round(stars * 20), 0), rating_count = 20 * num_nonnulls(stars)
    from unnest($1::uuid[], $2::integer[], $3::float8[], $4::float8[]) as given (id, district_id, radius_km, stars)
    where user_id = id`,
    columnsOf(
      workers,
      ({ id }) => id,
      ({ radiusKm, district }) => radiusKm && district.id,
      ({ radiusKm }) => radiusKm,
      ({ rating }) => rating,
    ),
  );
  await store.query(
    'insert into worker_services select * from unnest($1::uuid[], $2::integer[]) on conflict do nothing',
    pairsOf(workers, 'serviceIds'),
  );
  await store.query(
    'insert into worker_cities select * from unnest($1::uuid[], $2::text[]) on conflict do nothing',
    pairsOf(workers, 'cities'),
  );
  await store.query(
    `update users set login_phone = given.phone, last_used_at = now()
    from unnest($1::uuid[], $2::text[]) as given (id, phone) where users.id = given.id`,
    columnsOf(
      workers,
      ({ id }) => id,
      ({ loginPhone }) => loginPhone,
    ),
  );
  // Each has ten notices of earlier requests, and has not read three.
  await store.query(
    `insert into notifications (user_id, kind, details, link, is_read, created_at)
    select user_id, 'requestMatches', '{}', '/Offers/' || n, n > 3, now() from generate_series(1, 10) n, workers`,
  );
  await store.query(`update users set suspended_at = now(), suspension_reason = 'شكاوى' where id = any($1::uuid[])`, [
    workers.filter(({ isActive }) => !isActive).map(({ id }) => id),
  ]);
}

async function addRequests(store, requests) {
  await store.query(
    `insert into requests (id, customer_id, status, service_id, city, area, district_id, min_rating, max_rating, user_name,
      phone, price, is_inspection, description, starts_at, expires_at, created_at) overriding system value
    select given.*, 5, 'نور عبد الله', '+201012345678', 30000, false, 'الحنفية بتنقّط من امبارح ومحتاجة تتغيّر',
      at, at + interval '1 day', at - interval '4 days'
    from unnest($1::integer[], $2::uuid[], $3::text[], $4::integer[], $5::text[], $6::text[], $7::integer[], $8::numeric[])
      as given (id, customer_id, status, service_id, city, area, district_id, min_rating),
      lateral (select now() + interval '4 days' - (1 - id::float8 / cardinality($1)) * interval '365 days' as at) time`,
    columnsOf(
      requests,
      ...['id', 'customerId', 'status', 'serviceId', 'city', 'area'].map((name) => (request) => request[name]),
      ({ district }) => district?.id,
      ({ minRating }) => minRating,
    ),
  );
  await store.query(
    `insert into offers (request_id, worker_id, status, terms_version, message, price, created_at, updated_at)
    select id, worker_id, status, 1, 'أقدر آجي في الميعاد', price, created_at, created_at
    from unnest($1::integer[], $2::uuid[]) as given (id, worker_id) join requests using (id) order by id`,
    pairsOf(requests, 'offeredBy'),
  );
  await store.query(
    'insert into request_dismissals select * from unnest($1::integer[], $2::uuid[])',
    pairsOf(requests, 'dismissedBy'),
  );
  await store.query(
    `with booked as (
      insert into jobs (request_id, customer_id, worker_id, offer_id, status, service_id, is_inspection, description,
        user_name, phone, city, area, district_id, address, price, price_confirmed, payment_method,
        commission_basis_points, created_at, ended_at)
      select requests.id, customer_id, worker_id, offers.id, 'completed', service_id, false, description, user_name, phone,
        city, area, district_id, '9 شارع النصر', offers.price, true, 'cash', 0, offers.created_at, requests.starts_at
      from requests join offers on request_id = requests.id where requests.status = 'completed'
      returning id, worker_id, ended_at as at)
    insert into visits (job_id, worker_id, starts_at, ends_at, progress)
    select id, worker_id, at, at + interval '2 hours', 'finished' from booked`,
  );
}
