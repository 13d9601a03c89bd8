-- step: Adding coupons
create table coupons (
  id integer primary key generated always as identity,
  code text not null,
  -- Folded by the server, so that every way of typing the code finds it.
  code_key text not null unique,
  purpose text not null check (purpose in ('goods', 'menuJobs')),
  basis_points integer check (basis_points between 1 and 10000),
  amount bigint check (amount > 0),
  minimum bigint check (minimum >= 0),
  -- Empty for all goods. A deleted category stays listed: dropping the last one would open the coupon to the whole shop.
  category_ids integer[] not null check (purpose = 'goods' or category_ids = '{}'),
  max_uses integer check (max_uses > 0),
  uses_per_customer integer check (uses_per_customer > 0),
  is_first_order_only boolean not null,
  starts_at timestamptz,
  ends_at timestamptz check (ends_at > starts_at),
  is_paused boolean not null,
  created_at timestamptz not null,
  check (num_nonnulls(basis_points, amount) = 1)
);

create table coupon_uses (
  id integer primary key generated always as identity,
  coupon_id integer not null references coupons,
  user_id uuid not null references users,
  discount bigint not null check (discount >= 0),
  claimed_at timestamptz not null,
  -- Set when its order or job is called off. It then counts against no limit.
  freed_at timestamptz
);
create index coupon_uses_coupon on coupon_uses (coupon_id, user_id);
create index coupon_uses_user on coupon_uses (user_id);

-- step: Giving orders and their lines a coupon's discount
alter table orders
  add column coupon_use_id integer references coupon_uses,
  add column coupon_code text,
  add column coupon_discount bigint not null default 0,
  add constraint orders_coupon check (coupon_discount between 0 and subtotal and (coupon_use_id is null) = (coupon_code is null)),
  drop constraint orders_check,
  add constraint orders_total check (total = subtotal - coupon_discount + shipping_fee);

-- The line's share of the order's.
alter table order_lines add column coupon_discount bigint not null default 0 check (coupon_discount >= 0);

-- step: Fixing what each return refunds
-- Without any shipping. It is set when the return is asked for, and never changes.
alter table returns add column goods_amount bigint check (goods_amount >= 0);

update returns set goods_amount = round(order_lines.price * returns.quantity)
from order_lines where (order_lines.order_id, order_lines.product_id) = (returns.order_id, returns.product_id);

alter table returns alter column goods_amount set not null;

-- The goods_amount of the returns that returning_quantity counts.
alter table order_lines add column returning_amount bigint not null default 0 check (returning_amount >= 0);

update order_lines set returning_amount = asked.amount
from (
  select order_id, product_id, sum(goods_amount) as amount from returns where status <> 'refused' group by 1, 2
) as asked
where (order_lines.order_id, order_lines.product_id) = (asked.order_id, asked.product_id);
