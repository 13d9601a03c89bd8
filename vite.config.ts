import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import tailwindcss from '@tailwindcss/vite';
import react from '@vitejs/plugin-react';
import { defineConfig, type Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { readApiUrl } from './src/server/config.ts';
import { contentPolicy, policyText } from './src/server/platform/http/content-policy.ts';

const server = `http://127.0.0.1:${process.env.PORT ?? 3000}`;
const apiUrl = readApiUrl(process.env);

/** The server sends these copies as they are, so it never compresses at run time. */
const precompress: Plugin = {
  name: 'precompress',
  apply: 'build',
  writeBundle({ dir = '' }) {
    const assets = join(dir, 'assets');
    for (const name of readdirSync(assets).filter((file) => /\.(js|css|svg)$/.test(file))) {
      const content = readFileSync(join(assets, name));
      writeFileSync(join(assets, `${name}.br`), brotliCompressSync(content));
      writeFileSync(join(assets, `${name}.gz`), gzipSync(content));
    }
  },
};

/** A static host sends none of the server's headers, so the page carries its own policy. */
const hostedApart: Plugin = {
  name: 'hosted-apart',
  apply: (_config, { command }) => command === 'build' && apiUrl !== undefined,
  // Last of all, since a style's hash is that of its minified text.
  enforce: 'post',
  generateBundle(_options, { 'index.html': asset }) {
    if (asset?.type !== 'asset') return;
    const page = String(asset.source).replaceAll('href="/api/', `href="${apiUrl}/api/`);
    const tags = [
      `<meta http-equiv="Content-Security-Policy" content="${policyText(contentPolicy(page, apiUrl))}" />`,
      '<meta name="referrer" content="no-referrer" />',
    ];
    asset.source = page.replace(/<meta charset.*?>/, (charset) => [charset, ...tags].join('\n    '));
  },
};

const serviceWorker = VitePWA({
  strategies: 'injectManifest',
  srcDir: 'service-worker',
  filename: 'sw.ts',
  injectRegister: false,
  // The server makes it, with the site's name.
  manifest: false,
  injectManifest: {
    globPatterns: ['**/*.{html,js,css,svg}', '**/cairo-{arabic,latin}-[0-9]*.woff2'],
    rollupFormat: 'iife',
    buildPlugins: { vite: [{ name: 'quiet', config: () => ({ logLevel: 'warn' }) }] },
  },
});

export default defineConfig({
  root: 'src/web',
  plugins: [react(), tailwindcss(), hostedApart, serviceWorker, precompress],
  define: { BUILT_API_URL: JSON.stringify(apiUrl ?? '') },
  build: { outDir: join(import.meta.dirname, 'dist/web'), emptyOutDir: true },
  server: { proxy: { '/api': server, '/demo/paymob': server, '/hubs': { target: server, ws: true } } },
});
