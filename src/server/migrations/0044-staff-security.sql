alter table settings add column is_strict_security boolean not null default false;

-- All three are null for a login that began before they were recorded.
alter table logins
  add column started_at timestamptz,
  add column browser text,
  add column system text;

create table totp_secrets (
  user_id uuid primary key references users on delete cascade,
  -- Null until a code has confirmed one.
  sealed_secret text,
  -- The secret that is being set up. Until a code confirms it, the one above stays in force.
  sealed_new_secret text,
  -- The recent 30-second steps whose codes have been used.
  used_steps integer[] not null default '{}',
  -- A keyed hash of each recovery code that is still unused.
  recovery_hashes text[] not null default '{}'
);
