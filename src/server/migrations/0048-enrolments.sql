-- step: Preparing accounts for enrolment
-- An enrolled worker's account is inactive until its claim, so whatever leaves out a suspended account leaves it out too.
-- PostgreSQL 15 cannot change a generated column's expression, so the column and its index are made again.
alter table users
  drop column is_active,
  add column is_unclaimed boolean not null default false,
  add column is_active boolean not null
    generated always as (suspended_at is null and deleted_at is null and not is_unclaimed) stored,
  -- Its number is only a contact, so nothing about the account is ever sent there.
  add constraint users_unclaimed_have_no_login check (not is_unclaimed or login_phone is null);

create index users_closed_workers on users (id) where role = 'Worker' and not is_active;
create unique index users_unclaimed_phone on users (phone) where is_unclaimed;

create table enrolments (
  user_id uuid primary key references workers,
  enrolled_by uuid not null references users,
  -- The worker's photo is private until the claim, which makes it the avatar.
  face_key uuid,
  -- Sent to its present number.
  invitations integer not null default 0,
  invited_at timestamptz not null,
  -- At the ID's last digits, since the last invitation.
  wrong_tries integer not null default 0,
  created_at timestamptz not null,
  expires_at timestamptz not null,
  claimed_at timestamptz,
  check ((claimed_at is null) = (face_key is not null))
);

create index enrolments_newest on enrolments (created_at desc);
create index enrolments_expiring on enrolments (expires_at) where claimed_at is null;

-- The starting privacy policy also covers enrolment, callers, staff notes, logins and commission receipts. One that the
-- operator has saved is left alone.
insert into page_versions (page, text_ar, text_en)
select page,
  replace(replace(text_ar,
    '- عنوان الإنترنت',
    E'- إذا سجّلك أحد فريقنا صنايعيًا: اسمك ورقمك وصورتك وبطاقتك وصنعتك ومنطقتك ومواعيدك. لا يظهر منها شيء للناس حتى تستلم حسابك وتوافق، ونمحوها إن لم تستلمه خلال 14 يومًا.\n'
    || E'- إذا اتصلت بنا: الحساب الذي يفتحه لك الموظف برقمك، وما يسجّله بطلبك من طلبات وحجوزات وموافقات، مع اسم الموظف. تجدها كلها عند الدخول برقمك.\n'
    || E'- إيصالات سداد العمولة التي يرفعها الصنايعي: لتأكيد السداد. لا يراها إلا صاحبها وفريقنا.\n'
    || E'- مرات دخولك، ونوع الجهاز والمتصفح في كل منها ووقت آخر استخدام: لتراجعها وتنهي ما لا تعرفه.\n'
    || '- عنوان الإنترنت'),
    '- صور البطاقة مشفرة',
    E'- قد يكتب فريقنا ملاحظات عن حساب أو عمل لمتابعته. لا تظهر للمستخدمين الآخرين.\n'
    || '- صور البطاقة مشفرة'),
  replace(replace(text_en,
    '- Your device''s internet address',
    E'- If one of our staff enrols you as a worker: your name, number, photo, ID, trade, district and hours. The public sees none of it until you claim the account and agree, and we erase it if you have not claimed it in 14 days.\n'
    || E'- If you phone us: the account that a clerk opens for your number, and the requests, bookings and agreements that the clerk records at your word, with the clerk''s name. You find them all when you log in with that number.\n'
    || E'- The receipts that a worker uploads for commission: to confirm the payment. Only that worker and our staff see them.\n'
    || E'- Your logins, with each one''s kind of device and browser and its last use: so that you can review them, and end any that you do not know.\n'
    || '- Your device''s internet address'),
    '- ID pictures',
    E'- Our staff may write notes on an account or a job, to follow it up. Other users do not see them.\n'
    || '- ID pictures')
from page_versions
where page = 'privacy' and not exists (select from page_versions where page = 'privacy' and saved_at is not null)
order by id desc
limit 1;
