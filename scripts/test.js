// Builds, and runs every check. Names given as arguments choose some: npm test -- types server
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { installBrowser } from './browser.js';
import { findPostgres } from './postgres.js';
import { findSeaweed } from './seaweed.js';
import { inProject, install, succeeds } from './setup.js';

/** The two lanes run side by side. `lint` and `imports` read the build. */
const lanes = [
  {
    build: 'node scripts/build.js --if-changed',
    lint: 'oxlint --type-aware --deny-warnings',
    imports: 'depcruise src && knip',
  },
  {
    // With its rules off, oxlint reports only the errors of TypeScript's native compiler, much sooner than tsc.
    types:
      'oxlint --type-aware --type-check -A all --ignore-pattern "*.test.ts" --ignore-pattern src/server/testing src',
    format: 'prettier --experimental-cli --check --log-level warn .',
  },
];

/** These use both cores, so they run one after another. */
const suites = {
  server: () => succeeds('vitest run'),
  matrix: () => succeeds('vitest run --mode matrix'),
  browser: () => installBrowser() && succeeds('playwright test'),
};

const stages = [...lanes, suites].flatMap(Object.keys);
const asked = process.argv.slice(2);
const unknown = asked.find((name) => !stages.includes(name));
if (unknown) {
  console.error(`There is no stage "${unknown}". There are: ${stages.join(', ')}.`);
  process.exit(1);
}
const isChosen = (name) => name === 'build' || (asked.length > 0 ? asked.includes(name) : name !== 'matrix');
const chosenIn = (group) => Object.entries(group).filter(([name]) => isChosen(name));

const skipped = [
  !findPostgres() && 'the race tests, and the API tests on a PostgreSQL server. This machine has no initdb and pg_ctl.',
  !findSeaweed() && "the tests on an S3 store. SeaweedFS's weed is not on PATH or in TAAMOL_TEST_WEED.",
].filter((what) => what && ['server', 'matrix'].some(isChosen));
if (skipped.length > 0 && process.env.CI) {
  for (const what of skipped) console.error(`In CI nothing may be skipped, and this would be: ${what}`);
  process.exit(1);
}

const results = [];

async function runStage(name, work) {
  const start = performance.now();
  const hasPassed = await work();
  results.push({ name, hasPassed, milliseconds: performance.now() - start });
}

/** Holds a command's output until it ends, so that the lanes' lines do not mix. */
async function succeedsInLane(name, command) {
  const child = spawn(command, { ...inProject(), stdio: ['ignore', 'pipe', 'pipe'] });
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.setEncoding('utf8').on('data', (text) => (output += text));
  const [code] = await once(child, 'close');
  console.log(`\n== ${name}\n${output}`.trimEnd());
  return code === 0;
}

async function runLane(lane) {
  for (const [name, command] of chosenIn(lane)) await runStage(name, () => succeedsInLane(name, command));
}

function printResult({ name, hasPassed, milliseconds }) {
  const seconds = Math.round(milliseconds / 1000);
  const time = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
  console.log(`${name.padEnd(8)}${time.padStart(6)}  ${hasPassed ? 'passed' : 'FAILED'}`);
}

install();
await Promise.all(lanes.map(runLane));

// The suites test the build.
if (results.find(({ name }) => name === 'build').hasPassed) {
  for (const [name, suite] of chosenIn(suites)) {
    console.log(`\n== ${name}`);
    await runStage(name, suite);
  }
}

for (const what of skipped) console.log(`\nSKIPPED: ${what}`);
const haveAllPassed = results.every(({ hasPassed }) => hasPassed);
console.log();
results.forEach(printResult);
printResult({ name: 'total', hasPassed: haveAllPassed, milliseconds: performance.now() });
process.exitCode = haveAllPassed ? 0 : 1;
