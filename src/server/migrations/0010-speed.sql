-- A category's picture is that of its best seller with a photo, and an imported catalogue may have none.
create index products_pictured on products (category_id, times_shipped desc, id desc) where is_listed and photo_keys <> '{}';

-- Kept, so that a page of the shop does not count the whole catalogue for its total.
alter table categories add column product_count integer not null default 0 check (product_count >= 0);

update categories set product_count = (select count(*) from products where category_id = categories.id and is_listed);

create function count_listed_products() returns trigger language plpgsql as $$
begin
  if old.is_listed then
    update categories set product_count = product_count - 1 where id = old.category_id;
  end if;
  if new.is_listed then
    update categories set product_count = product_count + 1 where id = new.category_id;
  end if;
  return null;
end $$;

create trigger products_counted after insert or delete on products
  for each row execute function count_listed_products();

-- Stock and prices do not set it off, so orders never wait for a category's row.
create trigger products_counted_again after update of category_id, is_listed on products
  for each row when (old.category_id <> new.category_id or old.is_listed <> new.is_listed)
  execute function count_listed_products();

-- What is in stock is that count less these. The column seldom changes; an index on the stock would slow every order.
alter table products add column is_sold_out boolean not null generated always as (on_shelf - held < min_quantity) stored;
create index products_sold_out on products (category_id) where is_listed and is_sold_out;

-- Changes with the synonyms and the categories' names, so that a process knows when to read them again.
create table vocabulary (
  only_row boolean primary key default true check (only_row),
  edition uuid not null default gen_random_uuid()
);

insert into vocabulary default values;

create function renew_vocabulary() returns trigger language plpgsql as $$
begin
  update vocabulary set edition = default;
  return null;
end $$;

-- Before, so that this lock comes ahead of the rows' own for every writer.
create trigger synonyms_changed before insert or update or delete on synonyms
  for each statement execute function renew_vocabulary();
create trigger categories_changed before insert or update of name_ar, name_en or delete on categories
  for each statement execute function renew_vocabulary();

-- A worker's statistics add up all his jobs, which now needs no visit to the table.
drop index bookings_worker;
create index bookings_worker on bookings (worker_id, status, ended_at) include (price);

-- His feed leaves out what he has dismissed.
create index request_dismissals_worker on request_dismissals (worker_id);
