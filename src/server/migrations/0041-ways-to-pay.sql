alter table settings
  add column insta_pay_address text,
  add column wallet_number text;

-- Without one, the order is paid in the way that has its method's name.
alter table orders add column way_to_pay text;
