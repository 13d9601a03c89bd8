import { defineConfig } from 'vitest/config';
import { findPostgres } from './scripts/postgres.js';

const serverTests = ['src/server/**/*.test.ts'];
const only = (suffix: string) => `src/server/**/*.${suffix}.test.ts`;

/** With a PostgreSQL server at hand, only these run on the embedded database. `--mode matrix` runs the rest there too. */
const keptOnEmbedded = [
  only('embedded'),
  'src/server/access.test.ts',
  'src/server/upgrades.test.ts',
  'src/server/platform/backup/backup.test.ts',
  'src/server/platform/db/engine.test.ts',
  'src/server/platform/queue/queue.test.ts',
];

const unit = { extends: true, test: { name: 'unit', include: ['src/{contract,web}/**/*.test.ts', only('unit')] } };

function onDatabase(database: 'postgres' | 'embedded', include: string[]) {
  const exclude = [only('unit'), only(database === 'postgres' ? 'embedded' : 'postgres')];
  const provide = { database, needsS3: include === serverTests };
  const globalSetup = 'src/server/testing/global-setup.ts';
  const setupFiles = 'src/server/testing/file-setup.ts';
  return { extends: true, test: { name: database, include, exclude, provide, globalSetup, setupFiles } };
}

function projectsFor(mode: string) {
  if (mode === 'fixture') return [onDatabase('embedded', ['src/server/testing/add-fixture.ts'])];
  if (!findPostgres()) return [unit, onDatabase('embedded', serverTests)];
  const onEmbedded = mode === 'matrix' ? serverTests : keptOnEmbedded;
  return [unit, onDatabase('embedded', onEmbedded), onDatabase('postgres', serverTests)];
}

export default defineConfig(({ mode }) => ({
  test: {
    // Far from Cairo, so that any use of the machine's own zone shows.
    env: { TZ: 'America/Los_Angeles' },
    testTimeout: 90_000,
    hookTimeout: 90_000,
    maxWorkers: 2,
    // Each file has a store of its own, so they can share one load of the code.
    isolate: false,
    // Optimising PGlite's WebAssembly costs more time than it saves in a process as short-lived as a test's.
    execArgv: ['--liftoff-only'],
    // Lets the projects, and later runs, share each transformed file.
    experimental: { fsModuleCache: true },
    projects: projectsFor(mode),
  },
}));
