-- step: Adding tags, photos and answers to ratings
alter table reviews
  add column tags text[] not null default '{}' check (tags <@ array['onTime', 'keptPrice', 'leftClean']),
  add column answer text,
  -- It stays when the answer is removed or erased, so that the worker cannot answer again.
  add column answered_at timestamptz,
  add check (answer is null or answered_at is not null);

-- A row makes one of the customer's uploads public, under a key of its own.
create table review_photos (
  id integer primary key generated always as identity,
  review_id integer not null references reviews,
  photo_id integer not null references request_photos on delete cascade,
  public_key uuid not null unique,
  unique (review_id, photo_id)
);

create index review_photos_photo on review_photos (photo_id);

alter table flags
  drop constraint flags_kind_check,
  add constraint flags_kind_check
    check (kind in ('rating', 'ratingPhoto', 'ratingAnswer', 'productRating', 'promotion', 'portfolioPhoto'));

-- step: Indexing arrivals
-- All that `selectPunctuality` reads of the timeline.
create index request_events_arrivals on request_events (job_id) include (kind, starts_at, at)
  where kind in ('arrived', 'arrivedWithCode', 'finished', 'nobodyHome', 'workerLate', 'workerAbsent');

-- step: Ranking new workers alike
-- The order of `weightedRating`.
drop index workers_best_rated;
create index workers_best_rated
  on workers ((case when rating_count < 3 then 4 else (rating_sum + 12.0) / (rating_count + 3) end) desc, user_id)
  where status = 'approved';
