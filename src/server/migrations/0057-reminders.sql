create table reminders (
  -- The request of the completed job that is to be booked again.
  request_id integer primary key references requests,
  customer_id uuid not null references users,
  -- Either every year in this month, or every so many months.
  month integer check (month between 1 and 12),
  every_months integer check (every_months between 1 and 24),
  due_at timestamptz not null,
  -- When the sweep next looks at it. Later than due_at while it waits for an open request to end.
  check_at timestamptz not null,
  created_at timestamptz not null,
  check (num_nonnulls(month, every_months) = 1)
);
create index reminders_customer on reminders (customer_id);
create index reminders_to_check on reminders (check_at);
