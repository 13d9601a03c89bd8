alter table products
  -- Its quantities are multiples of this.
  add column quantity_step numeric(12, 3) not null default 1 check (quantity_step > 0),
  -- Of one unit. A product without one weighs nothing in a delivery's fee.
  add column weight_kg numeric(9, 3) check (weight_kg > 0);
