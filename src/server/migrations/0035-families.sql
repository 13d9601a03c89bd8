-- step: Giving products a place in a family
create table families (
  id integer primary key generated always as identity,
  name_ar text not null,
  -- Folded by the server. An imported file names a family, so no two share a name.
  name_key text not null unique,
  name_en text,
  -- [{nameAr, nameEn, values: [{nameAr, nameEn, swatch}]}], in the order in which the shop shows them.
  options jsonb not null
);

alter table products
  add column family_id integer references families,
  -- The Arabic name of its value for each of the family's options, in their order.
  add column option_values text[] not null default '{}',
  -- What the filter matches: `option:value`, folded, for each option in Arabic and then for each in English.
  add column option_keys text[] not null default '{}',
  add constraint products_options_in_family check ((family_id is null) = (option_values = '{}'));

create unique index products_variant on products (family_id, option_values) where family_id is not null;
create index products_listed_variants on products (family_id, category_id, is_sold_out)
  where family_id is not null and is_listed;
create index products_options on products using gin (option_keys) where family_id is not null;
