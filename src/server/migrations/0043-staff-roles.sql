alter table users add column staff_role text check (staff_role in ('owner', 'support', 'verifier', 'shop', 'finance'));
update users set staff_role = 'owner' where role = 'Admin';
alter table users add constraint users_staff_have_roles check ((role = 'Admin') = (staff_role is not null));

alter table request_events add column clerk_id uuid references users;
