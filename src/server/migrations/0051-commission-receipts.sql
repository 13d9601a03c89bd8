create table commission_terms (
  is_only boolean primary key default true check (is_only),
  days_to_pay integer not null default 7 check (days_to_pay > 0),
  debt_limit bigint check (debt_limit > 0),
  -- Commission on a job completed before this is due as if the job had been completed then.
  dated_since timestamptz
);
insert into commission_terms (dated_since) values ((select now() from jobs where status = 'completed' limit 1));

create table commission_receipts (
  id integer generated always as identity primary key,
  worker_id uuid not null references workers,
  amount bigint not null check (amount > 0),
  picture_key text not null,
  upload_hash text not null,
  status text not null default 'pending' check (status in ('pending', 'confirmed', 'refused')),
  reason text,
  settlement_id integer unique references settlements,
  created_at timestamptz not null,
  decided_at timestamptz,
  check ((status = 'pending') = (decided_at is null)),
  check ((status = 'confirmed') = (settlement_id is not null))
);
create index commission_receipts_worker on commission_receipts (worker_id);
create index commission_receipts_pending on commission_receipts (worker_id) where status = 'pending';

create table debt_notices (
  worker_id uuid primary key references workers,
  reminded_at timestamptz,
  stops_at timestamptz
);

alter table workers
  add column is_stopped_for_debt boolean not null default false,
  add column debt_review_at timestamptz;
create index workers_stopped_for_debt on workers (user_id) where is_stopped_for_debt;
create index workers_debt_review on workers (debt_review_at) where debt_review_at is not null;

update workers set debt_review_at = now()
where user_id in (select worker_id from jobs where status = 'completed' and commission_basis_points > 0);
