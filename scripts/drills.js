// The drills of docs/reliability.md. Names given as arguments choose some: npm run drills -- kill limits
import { readdirSync } from 'node:fs';
import { build, install, succeeds } from './setup.js';

const drills = readdirSync(new URL('../drills', import.meta.url)).flatMap(
  (file) => /^(.+)\.drill\.ts$/.exec(file)?.[1] ?? [],
);

const chosen = process.argv.length > 2 ? process.argv.slice(2) : drills;
const unknown = chosen.find((name) => !drills.includes(name));
if (unknown) {
  console.error(`There is no drill "${unknown}". There are: ${drills.join(', ')}.`);
  process.exit(1);
}

install();
build();

const files = chosen.map((name) => `drills/${name}.drill.ts`);
process.exitCode = succeeds(`vitest run --config drills/vitest.config.ts ${files.join(' ')}`) ? 0 : 1;
