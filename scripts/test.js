// Every check, quickest first. Names given as arguments choose some: npm test -- types server
import { installBrowser } from './browser.js';
import { findPostgres } from './postgres.js';
import { findSeaweed } from './seaweed.js';
import { build, install, succeeds } from './setup.js';

const checks = {
  format: () => succeeds('prettier --check --log-level warn .'),
  lint: () => succeeds('oxlint --type-aware --deny-warnings'),
  types: () => succeeds('tsc --noEmit && tsc --project src/web && tsc --project src/web/service-worker'),
  imports: () => succeeds('depcruise src && knip'),
  server: () => succeeds('vitest run'),
  browser: () => installBrowser() && succeeds('playwright test'),
};

const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(checks);
const unknown = chosen.find((name) => !Object.hasOwn(checks, name));
if (unknown) {
  console.error(`There is no check "${unknown}". There are: ${Object.keys(checks).join(', ')}.`);
  process.exit(1);
}

const skipped = [
  !findPostgres() && 'the race tests, and the API tests on a PostgreSQL server. This machine has no initdb and pg_ctl.',
  !findSeaweed() && "the tests on an S3 store. SeaweedFS's weed is not on PATH or in TAAMOL_TEST_WEED.",
].filter((what) => what && chosen.includes('server'));
if (skipped.length > 0 && process.env.CI) {
  for (const what of skipped) console.error(`In CI nothing may be skipped, and this would be: ${what}`);
  process.exit(1);
}

install();
build();

const failed = chosen.filter((name) => {
  console.log(`\n== ${name}`);
  return !checks[name]();
});

for (const what of skipped) console.log(`\nSKIPPED: ${what}`);
console.log(failed.length > 0 ? `\nFailed: ${failed.join(', ')}` : `\nPassed: ${chosen.join(', ')}`);
process.exitCode = failed.length > 0 ? 1 : 0;
