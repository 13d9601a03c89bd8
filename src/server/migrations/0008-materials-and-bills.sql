-- A list of materials is [{productId, quantity, price, nameAr, nameEn, unit}], with each product as it was when the worker chose it.
alter table offers
  add column materials jsonb not null default '[]',
  add column warranty_days integer not null default 0 check (warranty_days >= 0);

alter table bookings
  -- The part of its price that approved extras have added.
  add column extras_total bigint not null default 0 check (extras_total >= 0 and extras_total < price),
  add column warranty_days integer not null default 0 check (warranty_days >= 0);

create index bookings_completed on bookings (ended_at) where status = 'completed';

alter table orders
  add column booking_id integer references bookings,
  add column needed_by timestamptz,
  -- Why it may not ship yet: the worker has not agreed the price, or the booking has fallen through.
  add column hold text check (hold in ('price', 'choice')),
  add column choose_by timestamptz,
  add check (hold is null or status = 'placed'),
  add check ((choose_by is not null) = (hold is not distinct from 'choice'));

create index orders_booking on orders (booking_id) where booking_id is not null;
create index orders_choice on orders (choose_by) where choose_by is not null;

create table extras (
  id integer primary key generated always as identity,
  booking_id integer not null references bookings,
  status text not null check (status in ('asked', 'approved', 'declined', 'withdrawn', 'lapsed')),
  reason text not null,
  voice_note_id integer references voice_notes,
  amount bigint not null check (amount >= 0),
  materials jsonb not null,
  -- For those of them that she ticked.
  order_id integer unique references orders,
  created_at timestamptz not null,
  closed_at timestamptz,
  check ((closed_at is null) = (status = 'asked')),
  check (reason <> '' or voice_note_id is not null),
  check (amount > 0 or materials <> '[]')
);

create index extras_booking on extras (booking_id);
create index extras_voice_note on extras (voice_note_id) where voice_note_id is not null;

alter table request_photos add column extra_id integer unique references extras,
  add check (request_id is null or extra_id is null);

-- Money that went straight to the worker, as one side recorded it.
create table job_payments (
  id integer primary key generated always as identity,
  booking_id integer not null references bookings,
  status text not null check (status in ('recorded', 'confirmed', 'disputed', 'withdrawn')),
  recorded_by text not null check (recorded_by in ('owner', 'bookedWorker')),
  amount bigint not null check (amount > 0),
  method text not null check (method in ('cash', 'creditCard', 'bankTransfer')),
  is_deposit boolean not null,
  created_at timestamptz not null,
  answered_at timestamptz,
  check ((answered_at is null) = (status = 'recorded'))
);

create index job_payments_booking on job_payments (booking_id);

alter table cases drop constraint cases_origin_check,
  add constraint cases_origin_check check (origin in ('customer', 'worker', 'cancelAfterFinish', 'silence', 'warranty'));

-- A claim stands beside any other case, or the worker could hold it off with a complaint until the warranty had run out.
drop index cases_one_open;
create unique index cases_one_open on cases (request_id, (origin = 'warranty')) where closed_at is null;
