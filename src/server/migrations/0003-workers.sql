create table workers (
  user_id uuid primary key references users,
  service_id integer not null references services,
  experience integer not null check (experience >= 0),
  bio text,
  status text not null default 'unsubmitted' check (status in ('unsubmitted', 'pending', 'approved', 'rejected')),
  upload_version integer not null default 0,
  submitted_at timestamptz,
  id_number_sealed text,
  id_number_hash text,
  rating_sum integer not null default 0,
  rating_count integer not null default 0,
  -- Rounded as it is shown, so that a worker listed as 4.0 matches a request for "4 and above".
  rating numeric(2, 1) generated always as (round(rating_sum::numeric / nullif(rating_count, 0), 1)) stored
);

create index workers_queue on workers (status, submitted_at);

create table worker_services (
  worker_id uuid not null references workers,
  service_id integer not null references services,
  primary key (worker_id, service_id)
);

create index worker_services_service on worker_services (service_id);

create table worker_cities (
  worker_id uuid not null references workers,
  city text not null,
  primary key (worker_id, city)
);

create index worker_cities_city on worker_cities (city);

create table id_images (
  worker_id uuid not null references workers,
  side text not null check (side in ('front', 'back')),
  file_key uuid not null unique,
  status text not null check (status in ('pending', 'approved', 'rejected')),
  reason text,
  primary key (worker_id, side),
  check ((status = 'rejected') = (reason is not null))
);

-- One national ID serves one approved account. The keyed hash outlives the account.
create table id_number_claims (
  id_number_hash text primary key,
  worker_id uuid references users on delete set null
);
