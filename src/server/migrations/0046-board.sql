-- step: Indexing visits by their time
-- The day board reads everyone's visits of one day, and those that are overdue now.
create index visits_starts on visits (starts_at);

create index assignments_failed on assignments (closed_at) where status in ('declined', 'lapsed');
