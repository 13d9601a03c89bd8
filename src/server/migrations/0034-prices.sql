-- What a product costs now depends on the time, so no column holds it.
alter table products rename column price to discounted_price;

-- step: Adding brands, barcodes, quantity prices and sale dates to products
alter table products
  add column brand text,
  -- The keys are folded by the server, as sku_key is.
  add column brand_key text,
  add column barcode text,
  add column barcode_key text,
  -- What the shop paid for one unit. Only staff see it.
  add column purchase_cost bigint check (purchase_cost > 0),
  -- [{minQuantity, price}], by rising quantity.
  add column quantity_prices jsonb not null default '[]',
  -- The discount applies from the first of these until, but not at, the second. Null is no limit.
  add column sale_starts_at timestamptz,
  add column sale_ends_at timestamptz,
  add constraint products_sale_in_order check (sale_starts_at < sale_ends_at);

create unique index products_barcode on products (barcode_key) where barcode_key is not null;
create index products_brand on products (brand_key, category_id) where is_listed and brand_key is not null;
-- Only for these may the price differ from discounted_price, which products_price has in order.
create index products_timed_sale on products (id)
  where is_listed and (sale_starts_at is not null or sale_ends_at is not null);
