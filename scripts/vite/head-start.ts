import { basename, dirname, join, resolve } from 'node:path';
import { build, type Plugin, type Rolldown, Visitor } from 'vite';
import { chunksOf } from './chunks.ts';

/** Bundles src/web/head-start.ts into index.html, and preloads the fonts there. */
export const headStart = (define: Record<string, string>): Plugin => ({
  name: 'head-start',
  apply: 'build',
  enforce: 'post',
  async generateBundle(_options, bundle) {
    const script = await buildScript(this.environment.config.root, define, bundle);
    // Every page needs both fonts at once: digits are Latin, and names are Arabic.
    const fonts = Object.keys(bundle).filter((name) => name.endsWith('.woff2'));
    const tags = [
      `<script>${script}</script>`,
      ...fonts.map((name) => `<link rel="preload" href="/${name}" as="font" type="font/woff2" crossorigin />`),
    ];
    const page = bundle['index.html'] as Rolldown.OutputAsset;
    // The tags go before the style sheet, because a script after it would wait for it.
    page.source = String(page.source).replace('<script type="module"', (app) => [...tags, app].join('\n    '));
  },
});

async function buildScript(root: string, define: Record<string, string>, app: Rolldown.OutputBundle): Promise<string> {
  const files: string[] = [];
  const { output } = (await build({
    configFile: false,
    logLevel: 'warn',
    publicDir: false,
    define,
    plugins: [pagesAsFileIndexes(app, files), picturesAsAddresses(app, root)],
    build: { write: false, rolldownOptions: { input: join(root, 'head-start.ts'), output: { format: 'iife' } } },
  })) as Rolldown.RolldownOutput;

  const [{ code, moduleIds }] = output;
  const library = moduleIds.find((id) => id.includes('/node_modules/'));
  if (library) throw new Error(`The head start must stay small, but a pages.ts or a calls.ts leads to ${library}`);
  return `{const BUILT_FILES=${JSON.stringify(files)};${code.trim()}}`;
}

/** Replaces each page's `import()` with the indexes, in `files`, of the built files that the page needs. Fills `files`. */
function pagesAsFileIndexes(app: Rolldown.OutputBundle, files: string[]): Plugin {
  const { lazy } = chunksOf(app);
  function indexOf({ fileName }: Rolldown.OutputChunk): number {
    const name = basename(fileName, '.js');
    if (!files.includes(name)) files.push(name);
    return files.indexOf(name);
  }
  return {
    name: 'pages-as-file-indexes',
    transform(code, id) {
      const imports: { start: number; end: number; page: string }[] = [];
      new Visitor({
        ImportExpression({ start, end, source }) {
          imports.push({ start, end, page: resolve(dirname(id), String('value' in source && source.value)) });
        },
      }).visit(this.parse(code));

      // From the last to the first, so that the earlier positions stay right.
      for (const { start, end, page } of imports.toReversed()) {
        const chunks = lazy.get(page) ?? this.error(`The app has no chunk for ${page}`);
        code = code.slice(0, start) + JSON.stringify(chunks.map(indexOf)) + code.slice(end);
      }
      return code;
    },
  };
}

/** An imported picture gives the address that it already has in the app's build. */
const picturesAsAddresses = (app: Rolldown.OutputBundle, root: string): Plugin => ({
  name: 'pictures-as-addresses',
  enforce: 'pre',
  load(id) {
    const picture = Object.values(app).find(
      (file) => file.type === 'asset' && file.originalFileNames.some((name) => resolve(root, name) === id),
    );
    return picture && `export default ${JSON.stringify(`/${picture.fileName}`)};`;
  },
});
