create table runs (
  id integer primary key generated always as identity,
  courier_name text not null,
  courier_phone text not null,
  day date not null,
  status text not null check (status in ('planned', 'out', 'closed')),
  token_hash text unique,
  -- So that the shop can send the same link again.
  sealed_token text,
  link_ends_at timestamptz,
  cash_due bigint check (cash_due >= 0),
  cash_handed_in bigint check (cash_handed_in >= 0),
  cash_note text,
  created_at timestamptz not null,
  sent_at timestamptz,
  closed_at timestamptz,
  closed_by uuid references users,
  -- Only a run that is out has a link, and only a closed one has had its cash checked.
  check (num_nonnulls(token_hash, sealed_token, link_ends_at) = case status when 'out' then 3 else 0 end),
  check (num_nonnulls(cash_due, cash_handed_in, closed_at, closed_by) = case status when 'closed' then 4 else 0 end),
  check (cash_handed_in = cash_due or cash_note is not null)
);

create index runs_open on runs (day) where closed_at is null;

create table run_orders (
  run_id integer not null references runs on delete cascade,
  order_id integer not null references orders,
  -- Orders that share a position are one stop.
  position integer not null,
  added_at timestamptz not null,
  miss_reason text,
  -- When the courier last answered for it.
  answered_at timestamptz,
  -- Set when the order leaves the run: when it is back in the shop, or else when the run closes.
  outcome text check (outcome in ('delivered', 'broughtBack', 'calledOff')),
  primary key (run_id, order_id)
);

create unique index run_orders_one_run on run_orders (order_id) where outcome is null;
create index run_orders_order on run_orders (order_id);

-- The starting privacy policy also covers couriers. One that the operator has saved is left alone.
insert into page_versions (page, text_ar, text_en)
select page,
  replace(text_ar,
    '- تظهر تقييماتك',
    E'- يرى مندوب التوصيل اسم المستلم وهاتفه وعنوانه وموقعه على الخريطة، والأصناف والملاحظات والمبلغ المطلوب، في كشف مطبوع وعبر رابط يتوقف عند انتهاء جولته.\n'
    || '- تظهر تقييماتك'),
  replace(text_en,
    '- Your ratings show',
    E'- The courier who brings an order sees its recipient''s name, phone, address and pin, its goods and notes, and the cash to collect, on a printed sheet and through a link that ends with the run.\n'
    || '- Your ratings show')
from page_versions
where page = 'privacy' and not exists (select from page_versions where page = 'privacy' and saved_at is not null)
order by id desc
limit 1;
