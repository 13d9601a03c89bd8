-- step: Making room for projects
alter table requests
  -- The rooms and the floor area. Null unless the request is a project.
  add column project jsonb,
  -- The project that this request is an inspection of.
  add column project_id integer references requests,
  drop constraint requests_price_check,
  -- A project's price is its budget, and 0 without one.
  add constraint requests_price_check check (price > 0 or price = 0 and project is not null) not valid;

create index requests_inspections on requests (project_id) where project_id is not null;

alter table offers
  add column lines jsonb not null default '[]',
  add column exclusions jsonb not null default '[]',
  add column stages jsonb not null default '[]',
  drop constraint offers_check,
  add constraint offers_says_something
    check (message <> '' or voice_note_id is not null or lines <> '[]' or stages <> '[]' or is_inspection is true) not valid;

-- A worker whose inspection of a project is booked can quote for it too.
drop index offers_one_live;
create unique index offers_one_live on offers (request_id, worker_id)
  where status in ('pending', 'setAside') or status = 'waitingForExecution' and is_inspection is not true;

create index offers_quotes on offers (worker_id, updated_at) where lines <> '[]';

alter table jobs
  add column project jsonb,
  add column lines jsonb not null default '[]',
  add column exclusions jsonb not null default '[]',
  add column stop_asked_by text check (stop_asked_by in ('owner', 'bookedWorker')),
  -- A project that stops before its first stage is accepted can consist of extras alone.
  drop constraint jobs_check3,
  add constraint jobs_extras_total_check check (extras_total between 0 and price) not valid;

-- One of a project's working days after its first visit. It holds the worker's time, and has no steps of its own.
alter table visits add column is_further_day boolean not null default false;

alter table extras
  add column lines jsonb not null default '[]',
  add column days integer not null default 0 check (days >= 0),
  drop constraint extras_check2,
  add constraint extras_asks_something check (amount > 0 or materials <> '[]' or days > 0) not valid;

create table stages (
  id integer primary key generated always as identity,
  job_id integer not null references jobs,
  title text not null,
  amount bigint not null check (amount > 0),
  first_day date not null,
  last_day date not null,
  status text not null check (status in ('pending', 'delivered', 'accepted', 'dropped')),
  delivered_at timestamptz,
  -- When the customer's silence accepts it.
  due_at timestamptz,
  accepted_at timestamptz,
  -- What the customer last said was missing, until it is accepted.
  missing text,
  missing_voice_note_id integer references voice_notes,
  check (first_day <= last_day),
  check ((due_at is not null) = (status = 'delivered')),
  check ((accepted_at is not null) = (status = 'accepted'))
);

create index stages_job on stages (job_id);
create index stages_due on stages (due_at) where due_at is not null;
create index stages_voice_note on stages (missing_voice_note_id) where missing_voice_note_id is not null;

create table stage_photos (
  stage_id integer not null references stages,
  photo_id integer not null references request_photos on delete cascade,
  primary key (stage_id, photo_id)
);

create index stage_photos_photo on stage_photos (photo_id);
