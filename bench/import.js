// Imports of 50,000 rows through the API, and a shopper's calls meanwhile.
import assert from 'node:assert/strict';
import { setTimeout } from 'node:timers/promises';
import writeWorkbook from 'write-excel-file/node';
import { median, printTable } from './rig/figures.js';
import { admin, createStore } from './rig/site.js';

const ROWS = 50_000;
const things = 'شنيور مفك خلاط محبس ماسورة سلك لمبة قاطع دهان فرشاة مسمار مفصلة كالون صاروخ منشار'.split(' ');
const kinds = 'نحاس ستانلس بلاستيك حديد ألومنيوم تقيل خفيف مستورد محلي أبيض أسود'.split(' ');

/** A later edition has other prices and stock for the same SKUs. */
function catalogue(edition) {
  const rows = Array.from({ length: ROWS }, (_, index) => [
    `SKU-${index}`,
    `${things[index % things.length]} ${kinds[index % kinds.length]} ${index % 97} مم موديل ${index}`,
    `قسم ${index % 40}`,
    10 + ((index * 37) % 5000) + edition / 2,
    1 + ((index + edition) % 200),
  ]);
  return [['sku', 'name', 'category', 'price', 'stock'], ...rows];
}

const formats = {
  CSV: (rows) => rows.map((row) => row.join()).join('\n'),
  xlsx: (rows) => writeWorkbook(rows).toBuffer(),
};

async function timed(work) {
  const start = performance.now();
  return { result: await work(), ms: performance.now() - start };
}

/** `outcome` is what should become of every row. */
async function measure(site, content, outcome) {
  const { token } = await site.call('/api/Account/login', { body: admin });
  const body = new FormData();
  body.set('file', new Blob([content]), 'catalogue');
  const upload = { method: 'POST', headers: { authorization: `Bearer ${token}` }, body };
  const importing = timed(async () => (await fetch(`${site.url}/api/admin/products/import`, upload)).json());

  const waits = [];
  while (!(await Promise.race([importing, setTimeout(100)]))) {
    waits.push((await timed(() => site.call('/api/products'))).ms);
  }
  const { result, ms } = await importing;
  assert.equal(result.data?.[outcome], ROWS, result.message);
  return { 'Import, s': ms / 1000, 'A page meanwhile: median, ms': median(waits), 'Slowest, ms': Math.max(...waits) };
}

export default async function imports() {
  const rows = [];
  for (const [format, write] of Object.entries(formats)) {
    const store = await createStore();
    const site = await store.serve();
    rows.push({ File: `${format}, new`, ...(await measure(site, await write(catalogue(0)), 'created')) });
    rows.push({ File: `${format}, changed`, ...(await measure(site, await write(catalogue(1)), 'updated')) });
    await site.stop();
    await store.remove();
  }
  printTable(rows);
}
