-- What a product is to the calculators. Most products have no row.
create table calculator_products (
  product_id integer primary key references products on delete cascade,
  role text not null check (role in ('paint', 'sealer', 'putty', 'floorSheet', 'tiles', 'adhesive', 'grout', 'ac')),
  -- Of one unit: litres, kilograms or square metres, by its role.
  contents numeric(7, 3) check (contents > 0),
  -- From its label: square metres per litre, or kilograms per square metre.
  rate numeric(6, 3) check (rate > 0),
  tile_length_cm numeric(6, 3) check (tile_length_cm > 0),
  tile_width_cm numeric(6, 3) check (tile_width_cm > 0),
  horsepower numeric(5, 3) check (horsepower > 0),
  btu integer check (btu > 0),
  check (case role when 'ac' then coalesce(horsepower, btu) else contents end is not null),
  check ((tile_length_cm is null) = (tile_width_cm is null))
);

create index calculator_products_role on calculator_products (role, product_id);

-- Only the rates that the operator has set. The others have their starting values, which are in the code.
create table calculator_rates (
  name text primary key,
  value numeric(8, 3) not null check (value >= 0)
);
