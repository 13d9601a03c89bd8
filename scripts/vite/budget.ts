import { gzipSync } from 'node:zlib';
import type { Plugin, Rolldown } from 'vite';
import { pagesOf } from './chunks.ts';

const LANDING_BYTES = 150_000;
const OTHER_BYTES = 210_000;

const sizeOf = (codes: { code: string }[]) => codes.reduce((sum, { code }) => sum + gzipSync(code).length, 0);

/** Fails the build when a first page needs too much gzipped JavaScript to show. The sizes are left for the benchmark. */
export const budget: Plugin = {
  name: 'budget',
  apply: 'build',
  enforce: 'post',
  generateBundle: {
    order: 'post',
    handler(_options, bundle) {
      const { base, pages } = pagesOf(bundle);
      const page = String((bundle['index.html'] as Rolldown.OutputAsset).source);
      const app = sizeOf([...base, { code: /<script>(.*?)<\/script>/s.exec(page)?.[1] ?? '' }]);
      const sizes: Record<string, number> = {};
      for (const [name, needed] of pages) {
        const companion = name === 'Chat' ? 'Live' : name.startsWith('Admin') ? 'ConsoleShell' : '';
        sizes[name] = app + sizeOf([...new Set([...needed, ...(pages.get(companion) ?? [])])]);
      }

      // The landing page is in the app's own code, and this is all else that it runs.
      sizes.Landing = sizes.Installing ?? Infinity;

      const heavy = Object.entries(sizes).filter(
        ([name, size]) => size > (name === 'Landing' ? LANDING_BYTES : OTHER_BYTES),
      );
      if (heavy.length > 0) this.error(`Over the budget, in bytes: ${heavy.map((pair) => pair.join(' ')).join(', ')}`);
      this.emitFile({ type: 'asset', fileName: '.sizes.json', source: JSON.stringify(sizes) });
    },
  },
};
