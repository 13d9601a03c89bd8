create extension if not exists pg_trgm;

alter table settings
  add column shipping_fee bigint not null default 0 check (shipping_fee >= 0),
  add column transfer_details text,
  add column seller_details text,
  add column vat_basis_points integer not null default 1400 check (vat_basis_points between 0 and 10000),
  add column low_stock integer not null default 5 check (low_stock >= 0);

-- The exceptions to the default fee.
create table shipping_fees (
  state text primary key,
  fee bigint not null check (fee >= 0)
);

create table categories (
  id integer primary key generated always as identity,
  name_ar text not null,
  name_en text,
  photo_key uuid
);

create table products (
  id integer primary key generated always as identity,
  sku text not null,
  -- Folded by the server, since lower() depends on the database's locale.
  sku_key text not null unique,
  category_id integer not null references categories,
  name_ar text not null,
  name_en text,
  description_ar text,
  description_en text,
  list_price bigint not null,
  discount numeric not null check (discount >= 0 and discount < 100),
  price bigint not null check (price > 0 and price = round(list_price * (100 - discount) * 0.01)),
  unit text not null,
  -- Above 1, the product is wholesale.
  min_quantity integer not null check (min_quantity >= 1),
  is_returnable boolean not null,
  is_listed boolean not null,
  -- Each is the sum of its column in stock_moves. A recount can leave the shelf with less than orders hold.
  on_shelf integer not null default 0 check (on_shelf >= 0),
  held integer not null default 0 check (held >= 0),
  available integer not null generated always as (greatest(on_shelf - held, 0)) stored,
  times_shipped integer not null default 0,
  rating_sum integer not null default 0,
  rating_count integer not null default 0,
  photo_keys uuid[] not null default '{}',
  search tsvector not null,
  created_at timestamptz not null
) with (fillfactor = 90);

-- No index has a stock column, so that placing an order rewrites none of them.
create index products_popular on products (times_shipped desc, id desc) where is_listed;
create index products_category on products (category_id, times_shipped desc, id desc);
create index products_price on products (price, id) where is_listed;
create index products_search on products using gin (search);

create table stock_moves (
  id bigint primary key generated always as identity,
  product_id integer not null references products on delete cascade,
  reason text not null,
  shelf_change integer not null,
  held_change integer not null,
  order_id integer,
  note text,
  at timestamptz not null
);

create index stock_moves_product on stock_moves (product_id, id desc);

-- Every word that has been in a product's name, for correcting typos.
create table search_words (word text collate "C" primary key);

create index search_words_trigrams on search_words using gin (word gin_trgm_ops);

create table import_progress (
  only_row boolean primary key default true check (only_row),
  done integer not null,
  total integer not null,
  updated_at timestamptz not null
);

create table synonyms (
  id integer primary key generated always as identity,
  words text[] not null,
  related text[] not null
);

-- A model-written start, which no tradesman has reviewed.
insert into synonyms (words, related)
select string_to_array(words, '، '), string_to_array(related, '، ') from (values
  ('شنيور، شانيور، شينيور، دريل، مثقاب، drill', ''),
  ('هيلتي، هلتي، دقاق، شاكوش تكسير، rotary hammer', ''),
  ('بنطة، بنط، ريشة، ريش، drill bit', ''),
  ('صاروخ، جلاخة، angle grinder', ''),
  ('أسطوانة قطعية، حجر قطعية، ديسك، قرص قطع، cutting disc', ''),
  ('شاكوش، شواكيش، مطرقة، hammer', 'مرزبة'),
  ('مفك، مفكات، screwdriver، screw driver', ''),
  ('بنسة، بنس، زرادية، زردية، pliers', 'كماشة، قصافة'),
  ('مفتاح فرنساوي، adjustable wrench', 'مفتاح إنجليزي، استلسون، مفتاح بلدي'),
  ('ألن، ألنكيه، مفتاح مسدس، hex key، allen key', ''),
  ('منشار، مناشير، saw', 'سراق، أركت'),
  ('أزميل، أزاميل، chisel', 'أجنة'),
  ('شريط قياس، متر قياس، مازورة، tape measure', ''),
  ('ميزان مياه، ميزان مية، spirit level', 'ميزان ليزر'),
  ('مسطرين، trowel', 'بروة'),
  ('سلم، سلالم، ladder', ''),
  ('مسمار، مسامير، nail، screw', 'قلاووظ، برغي، براغي'),
  ('برغي، براغي، قلاووظ', 'مسمار، مسامير'),
  ('فيشر، خابور، خوابير، wall plug', ''),
  ('صنفرة، سنفرة، sandpaper', ''),
  ('حنفية، صنبور، tap، faucet', 'خلاط'),
  ('محبس، محابس، صمام، valve', ''),
  ('ماسورة، مواسير، أنبوب، أنابيب، pipe', ''),
  ('وصلة، pipe fitting', 'كوع، كيعان، جلبة، نبل'),
  ('كوع، كيعان، elbow', ''),
  ('خرطوم، خراطيم، hose', ''),
  ('جلدة، جوان، washer', 'وردة'),
  ('تفلون، تيفلون، teflon، thread tape', ''),
  ('بلاعة، بالوعة، صفاية، drain', 'بيبة'),
  ('قاعدة حمام، تواليت، مرحاض، toilet', 'كومبنيشن، سيفون'),
  ('دش، دوش، شاور، shower', ''),
  ('سخان، water heater', ''),
  ('موتور مياه، ماتور مية، مواتير، طلمبة، مضخة، water pump', ''),
  ('موتور، ماتور، مواتير، motor', ''),
  ('فيشة، فيش، plug', 'بريزة، مشترك'),
  ('بريزة، برايز، مقبس، socket', 'فيشة'),
  ('مشترك، وصلة كهرباء، extension lead', ''),
  ('لمبة، لمض، مصباح، مصابيح، bulb', 'ليد'),
  ('سلك، أسلاك، سلوك، wire', 'كابل'),
  ('قاطع، قواطع، مفتاح أوتوماتيك، breaker', ''),
  ('مفتاح، مفاتيح', ''),
  ('شريط لحام، شكرتون، شيكرتون، شريط عازل، insulating tape', ''),
  ('تكييف، تكيف، مكيف، air conditioner', 'سبليت'),
  ('فريون، غاز تبريد، refrigerant', ''),
  ('كمبروسر، كباس، ضاغط، compressor', ''),
  ('دهان، بوية، طلاء، paint', 'لاكيه، ورنيش'),
  ('فرشة، فرشاة، فرش، brush', 'رولة'),
  ('تنر، ثنر، مخفف، thinner', 'نفط'),
  ('أسمنت، سمنت، cement', 'مونة'),
  ('بلاط، سيراميك، tile', 'بورسلين، قيشاني'),
  ('كالون، كوالين، قفل، أقفال، lock', ''),
  ('أكرة، أوكرة، مقبض، door handle', ''),
  ('غراء، غرا، لاصق، glue', 'كلة'),
  ('سباكة، أدوات صحية، plumbing', ''),
  ('كهرباء، كهربا، كهربائي، كهربجي، electrical', ''),
  ('نقاشة، دهانات', '')
) as groups (words, related);

create table cart_lines (
  id bigint generated always as identity,
  user_id uuid not null references users on delete cascade,
  product_id integer not null references products on delete cascade,
  quantity integer not null check (quantity > 0),
  price_when_added bigint not null,
  primary key (user_id, product_id)
);

create index cart_lines_product on cart_lines (product_id);

create table product_reviews (
  id integer primary key generated always as identity,
  product_id integer not null references products on delete cascade,
  author_id uuid not null references users,
  rating integer not null check (rating between 1 and 5),
  comment text,
  created_at timestamptz not null,
  unique (product_id, author_id)
);

create index product_reviews_author on product_reviews (author_id, created_at desc);

create table favourite_products (
  user_id uuid not null references users on delete cascade,
  product_id integer not null references products on delete cascade,
  created_at timestamptz not null,
  primary key (user_id, product_id)
);

create index favourite_products_product on favourite_products (product_id);

-- Not a check, because a recount may find fewer on the shelf than are held already.
create function refuse_overselling() returns trigger language plpgsql as $$
begin
  raise check_violation using message = format('Product %s has too few on the shelf to hold more', new.id);
end $$;

create trigger products_not_oversold before update of held on products
  for each row when (new.held > old.held and new.held > new.on_shelf) execute function refuse_overselling();
