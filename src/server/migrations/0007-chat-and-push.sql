alter table settings add column app_store_url text;

create table voice_notes (
  id integer primary key generated always as identity,
  owner_id uuid not null references users,
  -- With its extension.
  file_name text not null,
  seconds numeric(5, 1) not null,
  -- False while it belongs to a form that has not been sent.
  is_used boolean not null default false,
  created_at timestamptz not null
);

create index voice_notes_unused on voice_notes (created_at) where not is_used;

alter table requests add column voice_note_id integer references voice_notes,
  add check (description <> '' or voice_note_id is not null);
alter table offers add column voice_note_id integer references voice_notes,
  add check (message <> '' or voice_note_id is not null);

create index requests_voice on requests (voice_note_id) where voice_note_id is not null;
create index offers_voice on offers (voice_note_id) where voice_note_id is not null;

-- Without a row, everything is on.
create table notification_switches (
  user_id uuid primary key references users on delete cascade,
  push boolean not null default true,
  chat_push boolean not null default true,
  email boolean not null default true
);

-- A device belongs to a login, so that whatever ends the login ends its pushes.
create table push_devices (
  id integer primary key generated always as identity,
  token_hash text not null references logins on delete cascade,
  kind text not null check (kind in ('web', 'fcm')),
  -- A subscription's endpoint, or FCM's token.
  target text not null unique,
  keys jsonb check ((keys is not null) = (kind = 'web')),
  seen_at timestamptz not null,
  unique (token_hash, kind)
);

create table chats (
  id integer primary key generated always as identity,
  customer_id uuid not null references users,
  worker_id uuid not null references workers,
  last_message_id bigint,
  created_at timestamptz not null,
  unique (customer_id, worker_id)
);

-- Two for each chat. Its lock covers them.
create table chat_members (
  user_id uuid not null references users,
  chat_id integer not null references chats,
  other_id uuid not null references users,
  read_up_to bigint not null default 0,
  -- No further push is queued before this, unless she reads the chat.
  quiet_until timestamptz,
  has_blocked boolean not null default false,
  primary key (user_id, chat_id)
);

create table chat_images (
  key uuid primary key,
  owner_id uuid not null references users,
  width integer not null,
  height integer not null,
  is_used boolean not null default false,
  created_at timestamptz not null
);

create index chat_images_unused on chat_images (created_at) where not is_used;

create table messages (
  id bigint primary key generated always as identity,
  chat_id integer not null references chats,
  sender_id uuid not null references users,
  -- Made by the sender's device, so that a resend is known for one.
  client_id text,
  content text not null,
  image_key uuid references chat_images,
  voice_note_id integer references voice_notes,
  lat double precision check (lat between -90 and 90),
  long double precision check (long between -180 and 180),
  sent_at timestamptz not null,
  check ((lat is null) = (long is null)),
  check (content <> '' or num_nonnulls(image_key, voice_note_id, lat) > 0)
);

create index messages_chat on messages (chat_id, id);
create unique index messages_once on messages (chat_id, sender_id, client_id) where client_id is not null;
create index messages_image on messages (image_key) where image_key is not null;
create index messages_voice on messages (voice_note_id) where voice_note_id is not null;

alter table chats add foreign key (last_message_id) references messages;

create table chat_reports (
  id integer primary key generated always as identity,
  chat_id integer not null references chats,
  reporter_id uuid not null references users,
  reason text not null,
  -- The admin sees nothing later.
  last_message_id bigint not null,
  opened_at timestamptz not null,
  note text,
  closed_at timestamptz
);

create index chat_reports_chat on chat_reports (chat_id);
create index chat_reports_open on chat_reports (id) where closed_at is null;
