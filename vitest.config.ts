import { defineConfig } from 'vitest/config';
import { findPostgres } from './scripts/postgres.js';

const onDatabase = (database: string, include: string[], exclude: string[] = []) => ({
  extends: true,
  test: { name: database, include, exclude, provide: { database }, globalSetup: 'src/server/testing/global-setup.ts' },
});

const serverTests = ['src/server/**/*.test.ts'];
const only = (suffix: string) => `src/server/**/*.${suffix}.test.ts`;

const projects = [
  { extends: true, test: { name: 'unit', include: ['src/{contract,web}/**/*.test.ts', only('unit')] } },
  // PGlite runs one transaction at a time, and so hides races.
  onDatabase('embedded', serverTests, [only('unit'), only('postgres')]),
  ...(findPostgres() ? [onDatabase('postgres', serverTests, [only('unit'), only('embedded')])] : []),
];

export default defineConfig(({ mode }) => ({
  test: {
    // Far from Cairo, so that any use of the machine's own zone shows.
    env: { TZ: 'America/Los_Angeles' },
    testTimeout: 90_000,
    hookTimeout: 90_000,
    maxWorkers: 2,
    // Each file has a store of its own, so they can share one load of the code.
    isolate: false,
    projects: mode === 'fixture' ? [onDatabase('embedded', ['src/server/testing/add-fixture.ts'])] : projects,
  },
}));
