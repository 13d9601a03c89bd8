alter table workers
  -- Of the latest photo. Null while there is none.
  add column face_status text check (face_status in ('pending', 'approved', 'rejected')),
  add column face_version integer not null default 0,
  add column face_sent_at timestamptz,
  add column face_reason text,
  -- Once this is true, the worker's avatar is only ever a photo that staff have compared with the ID.
  add column has_passed_face_check boolean not null default false,
  -- An avatar's file, which takes the place of the present one when staff approve it.
  add column waiting_face_key uuid,
  add check ((face_status is not distinct from 'rejected') = (face_reason is not null)),
  add check (waiting_face_key is null or (face_status = 'pending' and has_passed_face_check));

create index workers_pending_face on workers (face_sent_at) where face_status = 'pending';

-- Nothing records that anyone compared the existing photos with an ID. They stay on show, and wait for that.
update workers set face_status = 'pending', face_version = 1, face_sent_at = coalesce(submitted_at, users.created_at)
from users
where users.id = user_id
  and (avatar_key is not null or user_id in (select user_id from enrolments where face_key is not null));
