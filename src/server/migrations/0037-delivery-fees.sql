-- One row. Whatever is null is not charged, or not offered. The default zone's fee is `settings.shipping_fee`.
create table delivery_settings (
  only_row boolean primary key default true check (only_row),
  included_kg integer not null default 0 check (included_kg >= 0),
  step_kg integer not null default 50 check (step_kg > 0),
  step_fee bigint check (step_fee >= 0),
  heavy_kg integer not null default 50 check (heavy_kg > 0),
  floor_fee bigint check (floor_fee >= 0),
  free_from bigint check (free_from > 0),
  pick_up_state text,
  pick_up_city text,
  pick_up_address text,
  pick_up_hours text,
  check (num_nulls(pick_up_state, pick_up_city, pick_up_address, pick_up_hours) in (0, 4))
);

insert into delivery_settings default values;

-- A zone without a step's fee takes that of the zone around it.
alter table shipping_fees add column step_fee bigint check (step_fee >= 0);

create table district_fees (
  district_id integer primary key references districts,
  fee bigint not null check (fee >= 0),
  step_fee bigint check (step_fee >= 0)
);

alter table orders
  -- Its address is then the counter's.
  add column is_pick_up boolean not null default false,
  add column floor smallint check (floor >= 0),
  add column has_lift boolean,
  add column weight_kg numeric(16, 3) not null default 0,
  -- Both are parts of `shipping_fee`.
  add column weight_fee bigint not null default 0,
  add column carrying_fee bigint not null default 0,
  -- An earlier order of the same job, which paid for the trip.
  add column travels_with integer references orders;

create index orders_travelling on orders (travels_with) where travels_with is not null;

-- As its owner last said, when ordering a heavy load.
alter table addresses add column has_lift boolean;
