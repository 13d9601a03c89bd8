// Times imports of 50,000 rows through the API, and a shopper's calls meanwhile. The method is in docs/import.md.
import { setTimeout } from 'node:timers/promises';
import writeWorkbook from 'write-excel-file/node';
import { startSite } from './site.js';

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
  csv: (rows) => rows.map((row) => row.join()).join('\n'),
  xlsx: (rows) => writeWorkbook(rows).toBuffer(),
};

async function timed(work) {
  const start = performance.now();
  return { result: await work(), ms: performance.now() - start };
}

async function measure(site, content) {
  const body = new FormData();
  body.set('file', new Blob([content]), 'catalogue');
  const importing = timed(() =>
    site.call('/api/admin/products/import', { method: 'POST', headers: site.asAdmin, body }),
  );

  const waits = [];
  while (!(await Promise.race([importing, setTimeout(100)]))) {
    waits.push((await timed(() => site.call('/api/products'))).ms);
  }
  waits.sort((a, b) => a - b);
  const { result, ms } = await importing;
  return {
    created: result.created,
    updated: result.updated,
    seconds: Number((ms / 1000).toFixed(1)),
    'listing, median ms': Math.round(waits[waits.length >> 1]),
    'listing, slowest ms': Math.round(waits.at(-1)),
  };
}

const results = {};
for (const [format, write] of Object.entries(formats)) {
  const site = await startSite();
  try {
    results[`${format}, new`] = await measure(site, await write(catalogue(0)));
    results[`${format}, changed`] = await measure(site, await write(catalogue(1)));
  } finally {
    await site.stop();
  }
}
console.table(results);
