create table orders (
  id integer primary key generated always as identity,
  buyer_id uuid not null references users,
  full_name text not null,
  email text not null,
  phone text not null,
  shipping_address text not null,
  -- As the checkout form names them: the town as typed, and the governorate's code.
  city text not null,
  state text not null,
  status text not null check (status in ('placed', 'shipped', 'delivered', 'undelivered', 'cancelled')),
  payment_status text not null check (payment_status in ('waitingForPayment', 'paid', 'notPaid')),
  payment_method text not null check (payment_method in ('cash', 'creditCard', 'bankTransfer')),
  subtotal bigint not null check (subtotal > 0),
  shipping_fee bigint not null check (shipping_fee >= 0),
  total bigint not null check (total = subtotal + shipping_fee),
  vat_basis_points integer not null,
  seller_details text,
  pay_by timestamptz,
  receipt_key uuid,
  receipt_status text check (receipt_status in ('pending', 'confirmed', 'refused')),
  was_receipt_refused boolean not null default false,
  delivered_at timestamptz,
  created_at timestamptz not null,
  check (status in ('placed', 'cancelled') or payment_method = 'cash' or payment_status = 'paid')
);

create index orders_buyer on orders (buyer_id, id desc);
create index orders_open on orders (status, id) where status in ('placed', 'shipped');
create index orders_due on orders (pay_by) where pay_by is not null;
create index orders_receipts on orders (id) where receipt_status = 'pending';

alter table stock_moves add foreign key (order_id) references orders;

-- Names and prices are those of the order's day.
create table order_lines (
  order_id integer not null references orders,
  product_id integer not null references products,
  position integer not null,
  sku text not null,
  name_ar text not null,
  name_en text,
  unit text not null,
  list_price bigint not null,
  price bigint not null check (price > 0),
  quantity integer not null check (quantity > 0),
  is_returnable boolean not null,
  -- In returns that are asked or accepted.
  returning_quantity integer not null default 0 check (returning_quantity between 0 and quantity),
  primary key (order_id, product_id)
);

create index order_lines_product on order_lines (product_id);

create table order_events (
  id bigint primary key generated always as identity,
  order_id integer not null references orders,
  kind text not null,
  note text,
  amount bigint,
  -- A refused receipt is kept, as the evidence in a dispute.
  receipt_key uuid,
  at timestamptz not null
);

create index order_events_order on order_events (order_id, id);

-- One visit to Paymob's page, which can hold several transactions.
create table card_attempts (
  id integer primary key generated always as identity,
  order_id integer not null references orders,
  gateway_order_id bigint not null unique,
  declined_ids text[] not null default '{}',
  -- When to ask Paymob about it, in case no callback comes.
  check_at timestamptz,
  created_at timestamptz not null
);

create index card_attempts_order on card_attempts (order_id);
create index card_attempts_due on card_attempts (check_at) where check_at is not null;

-- All money received, whether or not it paid for its order.
create table payments (
  id integer primary key generated always as identity,
  order_id integer not null references orders,
  method text not null check (method in ('cash', 'creditCard', 'bankTransfer')),
  amount bigint not null check (amount > 0),
  currency text not null,
  is_applied boolean not null,
  attempt_id integer references card_attempts,
  transaction_id bigint unique,
  -- The sum of its refunds, due or made.
  given_back bigint not null default 0 check (given_back between 0 and amount),
  at timestamptz not null
);

create unique index payments_one_applied on payments (order_id) where is_applied;
create index payments_order on payments (order_id);

create table refunds (
  id integer primary key generated always as identity,
  order_id integer not null references orders,
  payment_id integer not null references payments,
  amount bigint not null check (amount > 0),
  cause text not null,
  -- Set before Paymob is asked, so that a lost answer leaves a trace.
  sent_at timestamptz,
  -- Paymob's id for the refund itself, when it answered that it is pending.
  pending_id bigint,
  made_at timestamptz,
  -- One that was paid by hand is no part of Paymob's total.
  made_by text check (made_by in ('gateway', 'hand')),
  created_at timestamptz not null,
  check ((made_at is null) = (made_by is null))
);

create index refunds_order on refunds (order_id);
create index refunds_due on refunds (order_id) where made_at is null;
create unique index refunds_one_under_way on refunds (payment_id) where sent_at is not null and made_at is null;

create table returns (
  id integer primary key generated always as identity,
  order_id integer not null,
  product_id integer not null,
  quantity integer not null check (quantity > 0),
  reason text not null check (reason in ('changedMind', 'faulty')),
  note text,
  status text not null check (status in ('asked', 'accepted', 'refused')),
  answer text,
  created_at timestamptz not null,
  foreign key (order_id, product_id) references order_lines
);

create index returns_order on returns (order_id);
create index returns_asked on returns (order_id) where status = 'asked';
