create table staff_notes (
  id integer generated always as identity primary key,
  user_id uuid references users,
  request_id integer references requests,
  author_id uuid not null references users,
  text text not null,
  created_at timestamptz not null,
  check (num_nonnulls(user_id, request_id) = 1)
);
create index staff_notes_user on staff_notes (user_id, id) where user_id is not null;
create index staff_notes_request on staff_notes (request_id, id) where request_id is not null;

-- The orders and filters of the console's tables.
create index requests_by_start on requests (starts_at, id);
create index requests_by_customer_name on requests (user_name, id);
create index requests_by_trade on requests (service_id, id);
create index requests_by_district on requests (district_id, id) where district_id is not null;
create index users_by_name on users (name, id);
create index orders_by_date on orders (created_at);
create index orders_by_total on orders (total, id);
create index orders_by_buyer_name on orders (full_name, id);
create index orders_by_district on orders (district_id, id) where district_id is not null;
create index audit_log_by_time on audit_log (at, id);
