alter table users add column awaits_first_login boolean not null default false;

alter table order_events add column clerk_id uuid references users;
