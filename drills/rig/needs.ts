// The programs that some drills need. A drill that lacks one is skipped, and says so.
import { findBrowser } from '../../scripts/browser.js';
import { findNginx } from '../../scripts/nginx.js';
import { findPostgres } from '../../scripts/postgres.js';
import { findSeaweed } from '../../scripts/seaweed.js';

export const programs = {
  postgres: findPostgres(),
  nginx: findNginx(),
  weed: findSeaweed(),
  browser: findBrowser(),
};

const wanted = {
  postgres: "PostgreSQL's initdb and pg_ctl",
  nginx: 'nginx',
  weed: "SeaweedFS's weed on PATH or in TAAMOL_TEST_WEED",
  browser: 'Chromium on PATH or in TAAMOL_TEST_BROWSER',
};

export function need({ skip }, ...names) {
  const missing = names.filter((name) => name in wanted && !programs[name]);
  skip(missing.length > 0, `It needs ${missing.map((name) => wanted[name]).join(', and ')}.`);
}
