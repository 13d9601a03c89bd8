import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { succeeds } from './setup.js';

export function findOnPath(...names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find((path) => existsSync(path));
}

/** Undefined means that Playwright uses its own browser. */
export function findBrowser() {
  return (
    process.env.TAAMOL_TEST_BROWSER ||
    findOnPath('chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable')
  );
}

/** Chromium's headless shell needs about half the CPU time of the full browser, which is the fallback. */
export function findHeadlessShell() {
  return process.env.TAAMOL_TEST_BROWSER || findOnPath('chromium-headless-shell') || findBrowser();
}

/** Uses a browser on PATH. Without one it installs the system's packages when it is root, and otherwise Playwright's. */
export function installBrowser() {
  if (findBrowser()) return true;
  if (process.getuid?.() === 0 && findOnPath('apt-get')) {
    succeeds('apt-get update -qq && apt-get install -y -qq chromium chromium-headless-shell', {
      DEBIAN_FRONTEND: 'noninteractive',
    });
    if (findBrowser()) return true;
  }
  return succeeds('playwright install chromium');
}
