alter table orders
  add column note text,
  -- The hours that the buyer chose. They are the order's own, so a change of the schedule does not move them.
  add column slot_starts_at timestamptz,
  add column slot_ends_at timestamptz,
  -- Someone picked it, so it does not follow a job's visit for as long as it ends before that.
  add column is_slot_picked boolean not null default false,
  add constraint orders_slot check (
    (slot_starts_at is null) = (slot_ends_at is null) and slot_ends_at > slot_starts_at
  ) not valid;

create index orders_slots on orders (slot_starts_at) where slot_starts_at is not null;

create table delivery_schedule (
  only_row boolean primary key default true check (only_row),
  -- [{from, to, capacity}], sorted, with no two that overlap. With none, buyers choose no time.
  day_parts jsonb not null default '[]',
  -- 0 is Sunday.
  weekdays integer[] not null default '{0, 1, 2, 3, 4, 6}',
  closed_days text[] not null default '{}',
  notice_hours integer not null default 12,
  days_ahead integer not null default 7,
  -- [{state, extraDays}]. A governorate whose extraDays is null gets no slots.
  far_governorates jsonb not null default '[]'
);

insert into delivery_schedule default values;
