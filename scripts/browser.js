import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { succeeds } from './setup.js';

export function findOnPath(...names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find((path) => existsSync(path));
}

/** Undefined leaves Playwright to use its own. */
export function findBrowser() {
  return (
    process.env.TAAMOL_TEST_BROWSER ||
    findOnPath('chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable')
  );
}

/** One on PATH; otherwise the system's package, where we may install it; otherwise Playwright's own. */
export function installBrowser() {
  if (findBrowser()) return true;
  if (process.getuid?.() === 0 && findOnPath('apt-get')) {
    succeeds('apt-get update -qq && apt-get install -y -qq chromium', { DEBIAN_FRONTEND: 'noninteractive' });
    if (findBrowser()) return true;
  }
  return succeeds('playwright install chromium');
}
