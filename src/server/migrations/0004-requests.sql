create table requests (
  id integer primary key generated always as identity,
  customer_id uuid not null references users,
  status text not null check (status in ('pending', 'waitingForExecution', 'completed', 'cancelled', 'expired')),
  service_id integer not null references services,
  user_name text not null,
  phone text not null,
  city text not null,
  area text not null,
  address text,
  price bigint not null check (price > 0),
  is_inspection boolean not null,
  min_rating numeric(2, 1) not null,
  max_rating numeric(2, 1) not null,
  starts_at timestamptz not null,
  description text not null,
  notes text,
  -- Counts changes to what an offer answers: the job, the place and the time.
  terms_version integer not null default 1,
  named_worker_id uuid references workers,
  payment_method text check (payment_method in ('cash', 'creditCard', 'bankTransfer')),
  expires_at timestamptz not null,
  reposted_as integer references requests,
  created_at timestamptz not null,
  check (min_rating <= max_rating),
  check (named_worker_id is null or (payment_method is not null and address is not null))
);

create index requests_customer on requests (customer_id, id desc);
create index requests_open on requests (service_id, city, id desc) where status = 'pending';
create index requests_direct on requests (named_worker_id) where status = 'pending' and named_worker_id is not null;
create index requests_expiry on requests (expires_at) where status = 'pending';

create table request_photos (
  id integer primary key generated always as identity,
  owner_id uuid not null references users,
  -- Null while the photo belongs to a form that has not been sent.
  request_id integer references requests,
  -- A reposted request shares its photos' files with the original.
  file_key uuid not null,
  created_at timestamptz not null
);

create index request_photos_request on request_photos (request_id);
create index request_photos_file on request_photos (file_key);

create table request_dismissals (
  request_id integer not null references requests,
  worker_id uuid not null references workers,
  primary key (request_id, worker_id)
);

create table offers (
  id integer primary key generated always as identity,
  request_id integer not null references requests,
  worker_id uuid not null references workers,
  status text not null
    check (status in ('pending', 'waitingForExecution', 'completed', 'rejected', 'withdrawn', 'setAside')),
  version integer not null default 1,
  terms_version integer not null,
  message text not null,
  price bigint not null check (price > 0),
  created_at timestamptz not null,
  -- When its worker last stood behind it.
  updated_at timestamptz not null
);

create index offers_request on offers (request_id);
create index offers_worker on offers (worker_id, status);
create unique index offers_one_live on offers (request_id, worker_id)
  where status in ('pending', 'waitingForExecution', 'setAside');

create table bookings (
  id integer primary key generated always as identity,
  request_id integer not null references requests,
  worker_id uuid not null references workers,
  -- Null for a direct request accepted as it stood.
  offer_id integer references offers,
  status text not null
    check (status in ('open', 'completed', 'cancelled', 'gaveUp', 'takenBack', 'priceDeclined', 'priceLapsed')),
  price bigint not null check (price > 0),
  price_confirmed boolean not null,
  payment_method text not null check (payment_method in ('cash', 'creditCard', 'bankTransfer')),
  commission_basis_points integer not null,
  progress text not null check (progress in ('booked', 'onTheWay', 'arrived', 'finished')),
  -- When the clock acts: it lapses an unconfirmed price, completes finished work, or else opens a case.
  due_at timestamptz not null,
  proposed_starts_at timestamptz,
  proposed_by text check (proposed_by in ('owner', 'bookedWorker')),
  created_at timestamptz not null,
  ended_at timestamptz,
  check ((status = 'open') = (ended_at is null)),
  check (status <> 'completed' or price_confirmed),
  check ((proposed_starts_at is null) = (proposed_by is null))
);

create unique index bookings_one_standing on bookings (request_id) where status in ('open', 'completed');
create index bookings_worker on bookings (worker_id, status, ended_at);
create index bookings_due on bookings (due_at) where status = 'open';

create table request_events (
  id bigint primary key generated always as identity,
  request_id integer not null references requests,
  -- A worker sees only the events of his own booking.
  booking_id integer references bookings,
  kind text not null,
  -- Who acted, by their relation to the request, or 'clock'.
  mover text not null,
  note text,
  -- The appointment as it stood before the event.
  starts_at timestamptz not null,
  at timestamptz not null
);

create index request_events_request on request_events (request_id, id);

create table cases (
  id integer primary key generated always as identity,
  request_id integer not null references requests,
  booking_id integer not null references bookings,
  origin text not null check (origin in ('customer', 'worker', 'cancelAfterFinish', 'silence')),
  reason text,
  opened_at timestamptz not null,
  outcome text check (outcome in ('complete', 'cancel', 'dismiss')),
  note text,
  closed_at timestamptz,
  closed_by uuid references users,
  check ((outcome is null) = (closed_at is null))
);

create unique index cases_one_open on cases (request_id) where closed_at is null;

create table reviews (
  id integer primary key generated always as identity,
  request_id integer not null unique references requests,
  customer_id uuid not null references users,
  worker_id uuid not null references workers,
  rating integer not null check (rating between 1 and 5),
  comment text,
  created_at timestamptz not null
);

create index reviews_worker on reviews (worker_id, created_at desc);
create index reviews_customer on reviews (customer_id, created_at desc);

create table favourite_workers (
  customer_id uuid not null references users on delete cascade,
  worker_id uuid not null references workers,
  created_at timestamptz not null,
  primary key (customer_id, worker_id)
);
