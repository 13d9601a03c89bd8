-- Other ways in which a saved address has been written, as jobs and orders keep it.
create table address_spellings (
  id integer primary key generated always as identity,
  address_id integer not null references addresses on delete cascade,
  district_id integer references districts,
  city text not null,
  area text not null,
  line text not null
);
create index address_spellings_address on address_spellings (address_id);

-- The variant as it was ordered. Earlier lines take what their product has today.
alter table order_lines add column option_values text[] not null default '{}';
update order_lines set option_values = products.option_values
from products where products.id = order_lines.product_id and products.family_id is not null;
