import { defineConfig } from 'vitest/config';
import { results } from './rig/results.ts';

export default defineConfig({
  test: {
    include: ['drills/*.drill.ts'],
    // They measure time, so each has the machine to itself.
    fileParallelism: false,
    testTimeout: 1_200_000,
    hookTimeout: 60_000,
    reporters: ['default', results],
  },
});
