import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import tailwindcss from '@tailwindcss/vite';
import react from '@vitejs/plugin-react';
import { defineConfig, type Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';

const server = `http://127.0.0.1:${process.env.PORT ?? 3000}`;
const outDir = join(import.meta.dirname, 'dist/web');

/** The server sends these copies as they are, so it never compresses at run time. */
const precompress: Plugin = {
  name: 'precompress',
  apply: 'build',
  closeBundle() {
    const assets = join(outDir, 'assets');
    for (const name of readdirSync(assets).filter((file) => /\.(js|css|svg)$/.test(file))) {
      const content = readFileSync(join(assets, name));
      writeFileSync(join(assets, `${name}.br`), brotliCompressSync(content));
      writeFileSync(join(assets, `${name}.gz`), gzipSync(content));
    }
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
  plugins: [react(), tailwindcss(), serviceWorker, precompress],
  build: { outDir, emptyOutDir: true },
  server: { proxy: { '/api': server, '/demo/paymob': server, '/hubs': { target: server, ws: true } } },
});
