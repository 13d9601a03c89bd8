// Lighthouse's mobile preset against the demo, each run in a new browser with an empty cache; and the pages' JavaScript.
import assert from 'node:assert/strict';
import { execSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { chromium } from '@playwright/test';
import { demoPassword as password } from '../dist/contract/rules/demo-logins.js';
import { paths } from '../dist/contract/rules/paths.js';
import { findBrowser } from '../scripts/browser.js';
import { runNginx } from '../scripts/nginx.js';
import { median, printTable } from './rig/figures.js';
import { callJson } from './rig/http.js';
import { startProgram } from './rig/program.js';

const RUNS = 5;
/** A browser that has just started is still busy with its own start-up. */
const BROWSER_START_MS = 3000;
/** Lighthouse counts a task as four times as long, and as blocking past 50 ms. */
const LONG_TASK_MICROSECONDS = 12_500;
const here = (path) => new URL(path, import.meta.url);

const figures = {
  Performance: ({ categories }) => Math.round(categories.performance.score * 100),
  'LCP, s': ({ audits }) => audits['largest-contentful-paint'].numericValue / 1000,
  CLS: ({ audits }) => audits['cumulative-layout-shift'].numericValue.toFixed(3) * 1,
  'Blocking, ms': ({ audits }) => Math.round(audits['total-blocking-time'].numericValue),
  'Long tasks on a core, %': ({ onCore }) => Math.round(onCore * 100),
  Accessibility: ({ categories }) => Math.round(categories.accessibility.score * 100),
};

export default async function phone() {
  const sizes = JSON.parse(readFileSync(here('../dist/web/.sizes.json'), 'utf8'));
  const [heaviest] = Object.keys(sizes).toSorted((a, b) => sizes[b] - sizes[a]);
  const named = ['Landing', 'Shop', 'ProductDetails', 'WorkerHome', heaviest];
  printTable(named.map((Page) => ({ Page, 'Gzipped JavaScript, kB': (sizes[Page] / 1000).toFixed(1) })));

  const lighthouse = await installLighthouse();
  const folder = mkdtempSync(join(tmpdir(), 'taamol-phone-'));
  process.once('exit', () => rmSync(folder, { recursive: true, force: true }));
  const settings = { TAAMOL_DATA_DIR: join(folder, 'data'), PORT: '0', TAAMOL_RATE_LIMITS: 'off' };
  const site = await startProgram([fileURLToPath(here('../bin/taamol.js')), 'serve', '--demo'], settings);

  const nginx = await runNginx(folder, [site.url, site.url], { hasTls: true });

  const rows = [];
  for (const [Through, url] of [
    ['nginx, HTTP/2', nginx.url],
    ['Nothing, HTTP/1.1', site.url],
  ]) {
    for (const [Page, page] of Object.entries(await pagesOf(site.url))) {
      const reports = await measureOften(() => measure(lighthouse, folder, url, page));
      const medians = Object.entries(figures).map(([figure, of]) => [figure, median(reports.map(of))]);
      rows.push({ Through, Page, ...Object.fromEntries(medians) });
    }
  }
  printTable(rows);
  await nginx.stop();
  await site.stop();
}

/** Now and then Lighthouse cannot record or read its own trace, and gives no score. */
async function measureOften(once) {
  const reports = [];
  const failures = [];
  while (reports.length < RUNS) {
    assert.ok(failures.length <= RUNS, `Lighthouse gives no score: ${failures.join('; ')}`);
    const report = await once();
    if (report.runtimeError || report.categories.performance.score === null) {
      failures.push(report.runtimeError?.message ?? 'its trace was unreadable');
      console.log(`A run gave no score, and is repeated: ${failures.at(-1)}`);
    } else {
      reports.push(report);
    }
  }
  return reports;
}

async function installLighthouse() {
  const main = here('lighthouse/node_modules/lighthouse/core/index.js');
  if (!existsSync(main)) {
    execSync('npm ci --ignore-scripts --no-audit --no-fund', { cwd: here('lighthouse') });
  }
  return (await import(main)).default;
}

/** Each page has a text that it must show. Without that check, a page that failed to load would score best. */
async function pagesOf(url) {
  const read = async (path, options) => (await callJson(`${url}/api/${path}`, options)).json.data;
  const [{ id, name, categoryId }] = (await read('products?q=PL-101')).items;
  const [first] = (await read(`products?categoryId=${categoryId}`)).items;
  const login = await read('Account/login', { body: { email: 'worker@example.com', password } });
  const [request] = (await read('requests?tab=offers', { token: login.token })).items;
  return {
    Landing: { path: paths.home, shows: (await read('Service/all'))[0].name },
    Category: { path: paths.shop(categoryId), shows: first.name },
    Product: { path: paths.product(id), shows: name },
    "Worker's home": { path: paths.home, shows: request.description, login },
  };
}

async function measure(lighthouse, folder, url, { path, shows, login }) {
  const profile = mkdtempSync(join(folder, 'profile-'));
  const browser = await chromium.launchPersistentContext(profile, {
    executablePath: findBrowser(),
    args: ['--remote-debugging-port=0', '--ignore-certificate-errors'],
    viewport: null,
  });
  try {
    const [page] = browser.pages();
    await page.goto(`${url}/robots.txt`);
    if (login) await page.evaluate((stored) => localStorage.setItem('userData', stored), JSON.stringify(login));
    await setTimeout(BROWSER_START_MS);

    const port = Number.parseInt(readFileSync(join(profile, 'DevToolsActivePort'), 'utf8'), 10);
    const { lhr, artifacts } = await lighthouse(url + path, { port, onlyCategories: ['performance', 'accessibility'] });
    if (lhr.runtimeError) return lhr;

    // Lighthouse has closed its tab, so the page is opened once more.
    await page.goto(url + path);
    await page.getByRole('main').getByText(shows).filter({ visible: true }).first().waitFor();
    return { ...lhr, onCore: shareOnCore(artifacts.Trace.traceEvents) };
  } finally {
    await browser.close();
  }
}

/**
 * The share of the page's long tasks spent running. Lighthouse also counts the rest, when the page waited for a core.
 */
function shareOnCore(events) {
  const page = events.findLast(({ name }) => name === 'firstContentfulPaint');
  const tasks = events.filter(({ name, pid, tid, dur }) => {
    return name === 'RunTask' && pid === page?.pid && tid === page.tid && dur > LONG_TASK_MICROSECONDS;
  });
  const total = (field) => tasks.reduce((sum, task) => sum + (task[field] ?? 0), 0);
  return tasks.length > 0 ? total('tdur') / total('dur') : 1;
}
