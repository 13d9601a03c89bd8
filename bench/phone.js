// Lighthouse's mobile preset against the demo, each run in a new browser with an empty cache; and the pages' JavaScript.
import { spawn, spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { findBrowser } from '../scripts/browser.js';

const RUNS = Number(process.env.BENCH_RUNS ?? 5);
const here = (path) => new URL(path, import.meta.url);
const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

const figures = {
  performance: ({ categories }) => Math.round(categories.performance.score * 100),
  accessibility: ({ categories }) => Math.round(categories.accessibility.score * 100),
  'LCP, ms': ({ audits }) => Math.round(audits['largest-contentful-paint'].numericValue),
  CLS: ({ audits }) => Number(audits['cumulative-layout-shift'].numericValue.toFixed(3)),
  'TBT, ms': ({ audits }) => Math.round(audits['total-blocking-time'].numericValue),
};

export default async function phone() {
  const sizes = Object.entries(JSON.parse(readFileSync(here('../dist/web/.sizes.json'), 'utf8')));
  const shown = sizes
    .toSorted((a, b) => b[1] - a[1])
    .filter(([name], place) => place === 0 || /^(Landing|Shop|ProductDetails|WorkerHome|Live)$/.test(name));
  console.log('Gzipped JavaScript, in kB, the heaviest page first:');
  console.table(Object.fromEntries(shown.map(([name, bytes]) => [name, Math.round(bytes / 100) / 10])));

  const lighthouse = await installLighthouse();
  const folder = mkdtempSync(join(tmpdir(), 'taamol-phone-'));
  const server = spawn(process.execPath, [fileURLToPath(here('../bin/taamol.js')), 'serve', '--demo'], {
    env: { TAAMOL_DATA_DIR: join(folder, 'data'), PORT: '0', TAAMOL_RATE_LIMITS: 'off' },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const stop = () => {
    server.kill('SIGKILL');
    rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  };
  process.once('exit', stop);
  const url = await new Promise((resolve, reject) => {
    server.once('exit', () => reject(new Error('The demo stopped')));
    server.stdout.on('data', (text) => /running at \S+/.test(text) && resolve(/running at (\S+)/.exec(text)[1]));
  });

  const table = {};
  for (const [name, page] of Object.entries(await pagesOf(url))) {
    const reports = [];
    for (let run = 0; run < RUNS; run += 1) reports.push(await measure(lighthouse, folder, url, page));
    if (process.env.BENCH_REPORTS)
      writeFileSync(join(process.env.BENCH_REPORTS, `${name}.json`), JSON.stringify(reports[0]));
    table[name] = Object.fromEntries(Object.entries(figures).map(([figure, of]) => [figure, median(reports.map(of))]));
  }
  console.table(table);
  stop();
}

async function installLighthouse() {
  const main = here('lighthouse/node_modules/lighthouse/core/index.js');
  if (!existsSync(main)) {
    const options = { cwd: here('lighthouse'), shell: true, stdio: 'inherit' };
    spawnSync('npm install --no-package-lock --ignore-scripts --no-audit --no-fund', options);
  }
  return (await import(main)).default;
}

/** Each with a call that the page must be seen to make, or a page that failed would score best of all. */
async function pagesOf(url) {
  const { demoPassword: password } = await import('../dist/contract/demo-logins.js');
  const read = async (path, init) => (await (await fetch(`${url}/api/${path}`, init)).json()).data;
  const [{ id, categoryId }] = (await read('products?q=PL-101')).items;
  const login = await read('Account/login', {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ email: 'worker@example.com', password }),
  });
  return {
    landing: { path: '/', asksFor: '/assets/trade-plumber' },
    category: { path: `/products-category/${categoryId}`, asksFor: '/api/product-photos/' },
    product: { path: `/products-details/${id}`, asksFor: '/api/product-photos/' },
    "worker's home": { path: '/', asksFor: '/api/avatars/', login },
  };
}

async function measure(lighthouse, folder, url, { path, asksFor, login }) {
  const { chromium } = await import('@playwright/test');
  const profile = mkdtempSync(join(folder, 'profile-'));
  const browser = await chromium.launchPersistentContext(profile, {
    executablePath: findBrowser(),
    args: ['--remote-debugging-port=0'],
    viewport: null,
  });
  try {
    const [page] = browser.pages();
    await page.goto(`${url}/robots.txt`);
    if (login) await page.evaluate((stored) => localStorage.setItem('userData', stored), JSON.stringify(login));
    const port = Number.parseInt(readFileSync(join(profile, 'DevToolsActivePort'), 'utf8'), 10);
    const { lhr } = await lighthouse(url + path, { port, onlyCategories: ['performance', 'accessibility'] });
    const asked = lhr.audits['network-requests'].details.items;
    if (!asked.some((request) => request.url.includes(asksFor))) throw new Error(`${path} did not show`);
    return lhr;
  } finally {
    await browser.close();
  }
}
