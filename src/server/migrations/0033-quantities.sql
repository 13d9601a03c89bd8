-- step: Letting products be sold in steps
-- Those that the admin has added. The usual ones are in the code.
create table units (
  id integer primary key generated always as identity,
  name_ar text not null,
  name_en text
);

-- These depend on columns whose type changes, and come back below.
drop trigger products_not_oversold on products;
alter table products drop column available, drop column is_sold_out;

alter table products
  -- Its quantities are multiples of this.
  add column quantity_step numeric(12, 3) not null default 1 check (quantity_step > 0),
  -- Of one unit. A product without one weighs nothing in a delivery's fee.
  add column weight_kg numeric(9, 3) check (weight_kg > 0),
  add column unit_id integer references units check (unit_id is null or unit = 'piece'),
  alter column min_quantity type numeric(12, 3),
  alter column on_shelf type numeric(14, 3),
  alter column held type numeric(14, 3),
  drop constraint products_min_quantity_check,
  -- Above one step, the product is wholesale.
  add constraint products_min_quantity_check check (min_quantity > 0 and min_quantity % quantity_step = 0);

alter table products
  -- In whole steps. A change of step can leave a remainder on the shelf.
  add column available numeric(14, 3) not null
    generated always as (div(greatest(on_shelf - held, 0), quantity_step) * quantity_step) stored,
  add column is_sold_out boolean not null generated always as (on_shelf - held < min_quantity) stored;

create index products_sold_out on products (category_id) where is_listed and is_sold_out;
create index products_unit on products (unit_id) where unit_id is not null;

create trigger products_not_oversold before update of held on products
  for each row when (new.held > old.held and new.held > new.on_shelf) execute function refuse_overselling();

alter table menu_parts alter column quantity type numeric(12, 3);
alter table cart_lines alter column quantity type numeric(12, 3), add column note text;

-- step: Letting the stock ledger hold fractions
alter table stock_moves alter column shelf_change type numeric(14, 3), alter column held_change type numeric(14, 3);

-- step: Letting orders and returns hold fractions
alter table order_lines
  alter column quantity type numeric(12, 3),
  alter column returning_quantity type numeric(12, 3),
  add column quantity_step numeric(12, 3) not null default 1,
  -- {ar, en}, if the unit is one that the admin added.
  add column added_unit jsonb,
  add column note text;

alter table returns alter column quantity type numeric(12, 3);
