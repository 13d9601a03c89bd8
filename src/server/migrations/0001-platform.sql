-- One row, written when the store is first opened.
create table store (
  only_row boolean primary key default true check (only_row),
  is_demo boolean not null,
  secret_fingerprint text not null,
  created_at timestamptz not null
);

create table counters (
  key text primary key,
  count integer not null,
  resets_at timestamptz not null
);

create table idempotency_keys (
  user_id uuid not null,
  route text not null,
  key text not null,
  input_hash text not null,
  -- Null only inside the transaction that does the work.
  reply text,
  created_at timestamptz not null,
  primary key (user_id, route, key)
);
