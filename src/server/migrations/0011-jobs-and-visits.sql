-- A booking becomes a job, which keeps its own copy of the agreed terms, and has one visit of two hours.

-- step: Turning bookings into jobs
alter table bookings rename to jobs;
alter sequence bookings_id_seq rename to jobs_id_seq;
do $$
declare
  old_name text;
begin
  for old_name in select conname from pg_constraint where conrelid = 'jobs'::regclass and conname like 'bookings%' loop
    execute format('alter table jobs rename constraint %I to %I', old_name, replace(old_name, 'bookings', 'jobs'));
  end loop;
end $$;

-- Made again once every row has been rewritten, which is quicker than keeping them up to date.
drop index bookings_one_standing, bookings_worker, bookings_due, bookings_completed;

alter table jobs
  add column customer_id uuid,
  add column service_id integer,
  add column is_inspection boolean,
  add column description text,
  add column voice_note_id integer,
  add column notes text,
  add column user_name text,
  add column phone text,
  add column city text,
  add column area text,
  add column address text,
  -- When a price that the worker has not confirmed lapses.
  add column confirm_by timestamptz,
  add column is_rated boolean not null default false;

-- A booking that fell through kept no terms, so it gets those that its request has now.
update jobs set
  customer_id = requests.customer_id,
  service_id = requests.service_id,
  is_inspection = requests.is_inspection,
  description = requests.description,
  voice_note_id = requests.voice_note_id,
  notes = requests.notes,
  user_name = requests.user_name,
  phone = requests.phone,
  city = requests.city,
  area = requests.area,
  address = coalesce(requests.address, ''),
  confirm_by = case when jobs.status = 'open' and not price_confirmed then due_at end,
  is_rated = jobs.status = 'completed' and reviews.id is not null
from requests left join reviews on reviews.request_id = requests.id
where requests.id = jobs.request_id;

-- step: Checking and indexing the jobs
alter table jobs
  alter column customer_id set not null,
  alter column service_id set not null,
  alter column is_inspection set not null,
  alter column description set not null,
  alter column user_name set not null,
  alter column phone set not null,
  alter column city set not null,
  alter column area set not null,
  alter column address set not null,
  add foreign key (customer_id) references users,
  add foreign key (service_id) references services,
  add foreign key (voice_note_id) references voice_notes,
  add constraint jobs_confirm_by_check check ((confirm_by is not null) = (status = 'open' and not price_confirmed));

create unique index jobs_one_current on jobs (request_id) where status in ('open', 'completed');
create index jobs_request on jobs (request_id);
create index jobs_customer on jobs (customer_id);
-- With the price, a worker's statistics are read from the index alone.
create index jobs_worker on jobs (worker_id, status, ended_at) include (price);
create index jobs_completed on jobs (ended_at) where status = 'completed';
create index jobs_unconfirmed on jobs (confirm_by) where confirm_by is not null;
create index jobs_voice_note on jobs (voice_note_id) where voice_note_id is not null;

-- A job keeps its photos, even after the customer takes them off the request.
create table job_photos (
  job_id integer not null references jobs,
  photo_id integer not null references request_photos on delete cascade,
  primary key (job_id, photo_id)
);

insert into job_photos select jobs.id, request_photos.id from jobs join request_photos using (request_id);
create index job_photos_photo on job_photos (photo_id);

-- Kept, so that a list of workers does not count each one's jobs.
alter table workers add column completed_jobs integer not null default 0 check (completed_jobs >= 0);
update workers set completed_jobs = (select count(*) from jobs where worker_id = user_id and status = 'completed');

-- step: Giving each job its visit
alter table request_events rename column booking_id to job_id;

create table visits (
  id integer primary key generated always as identity,
  job_id integer not null,
  worker_id uuid not null,
  starts_at timestamptz not null,
  ends_at timestamptz not null,
  progress text not null check (progress in ('booked', 'onTheWay', 'arrived', 'finished')),
  -- When the system completes finished work, or else opens a case. Null unless the job is open at a confirmed price.
  due_at timestamptz,
  proposed_starts_at timestamptz,
  proposed_by text check (proposed_by in ('owner', 'bookedWorker')),
  check (starts_at < ends_at),
  check ((proposed_starts_at is null) = (proposed_by is null))
);

-- The request of a booking that fell through may have another time by now. The event that ended the booking has its own.
insert into visits (job_id, worker_id, starts_at, ends_at, progress, due_at, proposed_starts_at, proposed_by)
select jobs.id, worker_id, coalesce(ending.starts_at, requests.starts_at),
  coalesce(ending.starts_at, requests.starts_at) + interval '2 hours',
  progress, case when jobs.status = 'open' and price_confirmed then due_at end, proposed_starts_at, proposed_by
from jobs
join requests on requests.id = jobs.request_id
left join (
  select job_id, max(starts_at) as starts_at from request_events
  where kind in ('gaveUp', 'takenBack', 'priceDeclined', 'priceLapsed', 'workerRemoved') group by job_id
) ending on ending.job_id = jobs.id
order by jobs.id;

alter table visits add foreign key (job_id) references jobs, add foreign key (worker_id) references workers;
create index visits_job on visits (job_id);
create index visits_due on visits (due_at) where due_at is not null;

alter table jobs drop column progress, drop column due_at, drop column proposed_starts_at, drop column proposed_by;

-- step: Pointing bills, cases and ratings at their jobs
alter table extras rename column booking_id to job_id;
alter index extras_booking rename to extras_job;
alter table job_payments rename column booking_id to job_id;
alter index job_payments_booking rename to job_payments_job;

alter table cases rename column booking_id to job_id;
alter table cases drop column request_id;
create index cases_job on cases (job_id);
-- A warranty claim stands beside any other case.
create unique index cases_one_open on cases (job_id, (origin = 'warranty')) where closed_at is null;

alter table reviews add column job_id integer;
update reviews set job_id = jobs.id from jobs where jobs.request_id = reviews.request_id and jobs.status = 'completed';
alter table reviews alter column job_id set not null, add unique (job_id), add foreign key (job_id) references jobs,
  drop column request_id;

-- step: Pointing orders of materials at their jobs
alter table orders
  add column request_id integer references requests,
  -- The worker of the open job that needs it, who is told if it will not arrive.
  add column awaited_by uuid references workers;

update orders set request_id = jobs.request_id, awaited_by = case when jobs.status = 'open' then jobs.worker_id end
from jobs where jobs.id = orders.booking_id;

-- An order is on the bill of the job that it was placed for, and of each later job that it was carried over to.
create table job_orders (
  job_id integer not null references jobs,
  order_id integer not null references orders,
  is_carried_over boolean not null,
  primary key (job_id, order_id)
);

-- An order pointed only at its latest booking, but it was also on the bill of each earlier one that it outlived.
insert into job_orders
select jobs.id, orders.id, orders.created_at < jobs.created_at
from orders join jobs using (request_id)
where jobs.id = orders.booking_id or (jobs.id < orders.booking_id and jobs.ended_at > orders.created_at);

alter table orders drop column booking_id;
create index orders_request on orders (request_id) where request_id is not null;

-- step: Updating the query planner's statistics
analyze jobs, visits, job_photos, job_orders, reviews, cases, orders, workers;
