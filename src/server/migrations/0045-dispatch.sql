-- Staff ask one worker to take a request. The row keeps what that worker's yes would book.
create table assignments (
  id integer generated always as identity primary key,
  request_id integer not null references requests,
  worker_id uuid not null references users,
  clerk_id uuid not null references users,
  status text not null check (status in ('waiting', 'accepted', 'declined', 'withdrawn', 'lapsed', 'overtaken')),
  starts_at timestamptz,
  minutes integer not null check (minutes > 0),
  price bigint not null check (price > 0),
  payment_method text not null check (payment_method in ('cash', 'creditCard', 'bankTransfer')),
  warranty_days integer not null,
  assigned_at timestamptz not null,
  overdue_at timestamptz not null,
  is_overdue boolean not null default false,
  lapses_at timestamptz not null,
  closed_at timestamptz,
  check ((status = 'waiting') = (closed_at is null))
);
create unique index assignments_waiting on assignments (request_id) where status = 'waiting';
create index assignments_request on assignments (request_id, worker_id);
create index assignments_worker on assignments (worker_id, status);

-- Workers to whom staff have widened a request that they do not match.
create table request_invitations (
  request_id integer not null references requests,
  worker_id uuid not null references users,
  primary key (request_id, worker_id)
);
create index request_invitations_worker on request_invitations (worker_id);

create table request_openings (
  request_id integer not null references requests,
  worker_id uuid not null references users,
  opened_at timestamptz not null,
  primary key (request_id, worker_id)
);
create index request_openings_worker on request_openings (worker_id);

-- One array per request, where a row per worker would make the largest table of the store.
alter table request_announcements add column told_ids uuid[] not null default '{}';
