-- A district's name in the addresses of public pages. It is made once, from the English name, so that links outlast a
-- renaming. Where another district has it already, the id is added.
alter table districts add column slug text unique;

create function free_district_slug(district districts) returns text language plpgsql as $$
declare
  words text := regexp_replace(lower(translate(district.name_en, '''’', '') collate "C"), '[^a-z0-9]+', '-', 'g');
  candidate text := coalesce(nullif(trim(both '-' from words), ''), 'district-' || district.id);
begin
  while exists (select from districts where slug = candidate) loop
    candidate := candidate || '-' || district.id;
  end loop;
  return candidate;
end $$;

do $$
declare
  district districts;
begin
  for district in select * from districts order by id loop
    update districts set slug = free_district_slug(district) where id = district.id;
  end loop;
end $$;

alter table districts alter column slug set not null;

create function give_district_slug() returns trigger language plpgsql as $$
begin
  new.slug := free_district_slug(new);
  return new;
end $$;

create trigger districts_slugged before insert on districts for each row execute function give_district_slug();

-- The order of `weightedRating`, so that a public page reads only the few workers that it shows.
create index workers_best_rated on workers (((rating_sum + 12.0) / (rating_count + 3)) desc, user_id)
  where status = 'approved';
