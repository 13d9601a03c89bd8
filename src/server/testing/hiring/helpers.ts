// All that a site needs for booking from the menu, urgent calls and projects. It uses the API alone, so the drills share it.
import { expect } from 'vitest';
import { createCalendar } from './calendar.ts';
import { createMenu } from './menu.ts';
import { createMenuJobs } from './menu-jobs.ts';
import { createProjects } from './projects.ts';
import { createUrgentCalls } from './urgent.ts';

export function createHiring(site) {
  /** A district as the API gives it, by its English name. Where two governorates have the name, give `city`. */
  async function district(nameEn, city = '') {
    const found = await site.client().call(`GET /api/districts?${new URLSearchParams({ q: nameEn, city })}`);
    return found.find((one) => one.nameEn === nameEn) ?? expect.fail(`No district is called ${nameEn}`);
  }

  return {
    district,
    ...createMenu(site),
    ...createCalendar(site),
    ...createMenuJobs(site),
    ...createUrgentCalls(site),
    ...createProjects(site),
  };
}
