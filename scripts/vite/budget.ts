import { basename } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Plugin, Rolldown } from 'vite';
import { type Chunk, chunksOf } from './chunks.ts';

const LANDING_BYTES = 150_000;
const OTHER_BYTES = 210_000;

/** Fails the build when a page needs too much gzipped JavaScript to show. Writes the sizes out for the benchmark. */
export const budget: Plugin = {
  name: 'budget',
  apply: 'build',
  enforce: 'post',
  generateBundle: {
    order: 'post',
    handler(_options, bundle) {
      const sizes = sizesOf(bundle);
      const heavy = Object.entries(sizes).filter(
        ([name, size]) => size > (name === 'Landing' ? LANDING_BYTES : OTHER_BYTES),
      );
      if (heavy.length > 0) this.error(`Over the budget, in bytes: ${heavy.map((pair) => pair.join(' ')).join(', ')}`);
      this.emitFile({ type: 'asset', fileName: '.sizes.json', source: JSON.stringify(sizes) });
    },
  },
};

/** The gzipped bytes that each page needs when it is the first one opened, by the name of the page's file. */
function sizesOf(bundle: Rolldown.OutputBundle): Record<string, number> {
  const { app, lazy } = chunksOf(bundle);
  const html = String((bundle['index.html'] as Rolldown.OutputAsset).source);
  const headStart = { code: /<script>(.*?)<\/script>/s.exec(html)?.[1] ?? '' };
  const appBytes = gzippedBytes([...app, headStart]);

  function chunksFor(file: string): Chunk[] {
    const [, chunks] = [...lazy].find(([id]) => id.endsWith(file)) ?? [];
    if (!chunks) throw new Error(`The budget counts ${file}, which is not loaded lazily`);
    return chunks;
  }
  const bytesWith = (files: string[]) => appBytes + gzippedBytes([...new Set(files.flatMap(chunksFor))]);

  const sizes: Record<string, number> = {};
  for (const page of [...lazy.keys()].filter((id) => id.includes('/app/pages/'))) {
    sizes[basename(page, '.tsx')] = bytesWith([page, ...loadedWith(page)]);
  }
  return sizes;
}

/** Other lazily loaded code that the page cannot work without. */
function loadedWith(page: string): string[] {
  if (page.includes('/pages/admin/')) return ['/app/ConsoleRoutes.tsx'];
  // The heavier of its two forms.
  if (page.endsWith('/BookAgain.tsx')) return ['/BookingAgain.tsx'];
  if (page.endsWith('/Landing.tsx')) return ['/parts/Installing.tsx'];
  return page.endsWith('/Chat.tsx') ? ['/parts/Live.tsx'] : [];
}

function gzippedBytes(files: { code: string }[]): number {
  return files.reduce((sum, { code }) => sum + gzipSync(code).length, 0);
}
