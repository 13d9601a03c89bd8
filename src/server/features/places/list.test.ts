// The starting list, as a new store has it.
import { beforeAll, expect, test } from 'vitest';
import { distanceKm, nearestTo } from '../../../contract/rules/places/distance.ts';
import { cities } from '../../../contract/rules/governorates.ts';
import { isInEgypt } from '../../../contract/rules/places/points.ts';
import { siteForFile } from '../../testing/site.ts';
import { namesOf } from './names.ts';
import { findDistrictIn, listDistricts } from './queries.ts';

const site = siteForFile();
let all;
beforeAll(async () => void (all = await site.asAdmin('GET /api/admin/districts')));

const namesWhere = (isWrong) => all.filter(isWrong).map(({ nameEn }) => nameEn);
const othersOf = (district) => all.filter((other) => other !== district && other.city === district.city);

test('it has over 400 places, and at least five in each governorate', () => {
  expect(all.length).toBeGreaterThan(400);
  expect(cities.filter((city) => all.filter((district) => district.city === city).length >= 5)).toHaveLength(27);
});

test('each has a name in both scripts, and a centre in Egypt', () => {
  expect(
    namesWhere(({ nameAr, nameEn }) => !/^[\p{sc=Arabic}\d ]+$/u.test(nameAr) || !/^[\w ]+$/.test(nameEn)),
  ).toEqual([]);
  expect(namesWhere((district) => !isInEgypt(district))).toEqual([]);
});

test("each lies near its governorate's other places, but not on top of one", () => {
  const deserts = ['EG-BA', 'EG-MT', 'EG-WAD', 'EG-SIN', 'EG-JS'];
  const gapOf = (district) => distanceKm(district, nearestTo(district, othersOf(district)));
  expect(namesWhere((district) => gapOf(district) > (deserts.includes(district.city) ? 300 : 45))).toEqual([
    'Bahariya Oasis',
    'Abu Simbel',
  ]);
  expect(namesWhere((district) => gapOf(district) < 0.25)).toEqual([]);
});

test('a part lies near the district that it is part of', () => {
  const parts = all.filter(({ partOfId }) => partOfId);
  expect(parts.length).toBeGreaterThan(50);
  const wholeOf = (part) => othersOf(part).find(({ id }) => id === part.partOfId);
  expect(parts.filter((part) => distanceKm(part, wholeOf(part)) > 30)).toEqual([]);
});

test('in its governorate, every name and spelling means its own district and no other', async () => {
  const [scope, wrong] = [site.context(), []];
  for (const { id, city, ...names } of all) {
    for (const name of namesOf(names)) {
      const [[found], read] = [await listDistricts(scope, { q: name, city }), await findDistrictIn(scope, city, name)];
      if (found?.id !== id || read?.id !== id) wrong.push(name);
    }
  }
  expect(wrong).toEqual([]);
});
