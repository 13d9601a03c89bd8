import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { build, type Plugin, type Rolldown } from 'vite';
import { pagesOf } from './chunks.ts';

/** Every page draws both at once: digits are Latin, and names are Arabic. */
const FIRST_FONTS = /\.woff2$/;

/** Writes src/web/head-start.ts into the page, with the files of each page that it names. */
export const headStart = (define: Record<string, string>): Plugin => ({
  name: 'head-start',
  apply: 'build',
  enforce: 'post',
  async generateBundle(_options, bundle) {
    const { root } = this.environment.config;
    const needs = readFileSync(join(root, 'app/first-needs.ts'), 'utf8');
    const named = [...pagesOf(bundle).pages].filter(([name]) => needs.includes(`'${name}'`));
    const chunks = [...new Set(named.flatMap(([, needed]) => needed))];
    const built = {
      hero: `/${Object.keys(bundle).find((name) => name.startsWith('assets/hero-'))}`,
      files: chunks.map(({ fileName }) => basename(fileName, '.js')),
      pages: Object.fromEntries(named.map(([name, needed]) => [name, needed.map((chunk) => chunks.indexOf(chunk))])),
    };

    const { output } = (await build({
      configFile: false,
      logLevel: 'warn',
      publicDir: false,
      define: { ...define, BUILT: JSON.stringify(built) },
      build: { write: false, rolldownOptions: { input: join(root, 'head-start.ts'), output: { format: 'iife' } } },
    })) as Rolldown.RolldownOutput;

    const tags = [
      `<script>${output[0].code.trim()}</script>`,
      ...Object.keys(bundle)
        .filter((name) => FIRST_FONTS.test(name))
        .map((name) => `<link rel="preload" href="/${name}" as="font" type="font/woff2" crossorigin />`),
    ];
    const page = bundle['index.html'] as Rolldown.OutputAsset;
    // Before the style sheet, which a script would wait for.
    page.source = String(page.source).replace('<script type="module"', (app) => [...tags, app].join('\n    '));
  },
});
