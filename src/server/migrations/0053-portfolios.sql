-- A completed job whose photos its worker wants to show.
create table portfolio_jobs (
  job_id integer primary key references jobs,
  request_id integer not null unique references requests,
  worker_id uuid not null references workers,
  customer_id uuid not null references users,
  service_id integer not null references services,
  completed_at timestamptz not null,
  times_asked integer not null default 0,
  refusal text check (refusal in ('declined', 'withdrawn')),
  refused_at timestamptz,
  -- The sources of the photos that the customer refused, so that the same files cannot be added again.
  refused_sources text[] not null default '{}',
  check ((refusal is null) = (refused_at is null))
);
create index portfolio_jobs_worker on portfolio_jobs (worker_id);
create index portfolio_jobs_customer on portfolio_jobs (customer_id);

create table portfolio_photos (
  id integer generated always as identity primary key,
  worker_id uuid not null references workers,
  job_id integer references portfolio_jobs,
  file_key uuid not null unique,
  -- The upload's hash, or the file key of the job's photo that it is a copy of. With it, a retry adds nothing.
  source text not null,
  status text not null check (status in ('draft', 'asked', 'shown', 'removed')),
  removal_reason text,
  created_at timestamptz not null,
  -- For a job's photo, this is when the customer said yes.
  shown_at timestamptz,
  unique nulls not distinct (worker_id, job_id, source),
  check (job_id is not null or status in ('shown', 'removed')),
  check ((status in ('shown', 'removed')) = (shown_at is not null)),
  check ((status = 'removed') = (removal_reason is not null))
);
create index portfolio_photos_job on portfolio_photos (job_id) where job_id is not null;

alter table flags
  drop constraint flags_kind_check,
  add constraint flags_kind_check check (kind in ('rating', 'productRating', 'promotion', 'portfolioPhoto'));
