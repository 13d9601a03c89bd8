// The benchmarks of docs/performance.md. Names given as arguments choose some: npm run bench -- peer hub
import { cpus, totalmem } from 'node:os';
import { build, install } from '../scripts/setup.js';

const parts = [
  'peer',
  'profile',
  'scale',
  'matching',
  'slots',
  'board',
  'pages',
  'facts',
  'hub',
  'fanout',
  'start',
  'embedded',
  'upgrade',
  'import',
  'phone',
];

const chosen = process.argv.length > 2 ? process.argv.slice(2) : parts;
const unknown = chosen.find((name) => !parts.includes(name));
if (unknown) {
  console.error(`There is no benchmark "${unknown}". There are: ${parts.join(', ')}.`);
  process.exit(1);
}

install();
build();

// By default a signal would skip the 'exit' listeners, which stop the servers and remove their data.
for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => process.exit(1));

console.log(
  `${cpus().length} cores (${cpus()[0].model}), ${Math.round(totalmem() / 2 ** 30)} GiB, Node ${process.version}`,
);
for (const part of chosen) {
  console.log(`\n== ${part}`);
  const start = performance.now();
  await (await import(`./${part}.js`)).default();
  console.log(`(${Math.round((performance.now() - start) / 1000)} s)`);
}
