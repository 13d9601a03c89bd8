-- step: Letting a menu job have a coupon
-- The use belongs to the request, so its discount passes from one worker's job to the next.
alter table requests
  add column coupon_use_id integer references coupon_uses,
  add column coupon_discount bigint not null default 0,
  add constraint requests_coupon check (coupon_discount between 0 and price) not valid;

-- The part of the price that the site pays, on the worker's statement.
alter table jobs
  add column coupon_discount bigint not null default 0,
  add constraint jobs_coupon check (coupon_discount between 0 and price) not valid;

create index jobs_credited on jobs (worker_id) where coupon_discount > 0;

-- step: Recording payments to workers
alter table settlements add column is_payout boolean not null default false;
