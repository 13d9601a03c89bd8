import { join } from 'node:path';
import tailwindcss from '@tailwindcss/vite';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { budget } from './scripts/vite/budget.ts';
import { headStart } from './scripts/vite/head-start.ts';
import { hostedApart } from './scripts/vite/hosted-apart.ts';
import { precompress } from './scripts/vite/precompress.ts';
import { readApiUrl } from './src/server/config.ts';

const server = `http://127.0.0.1:${process.env.PORT ?? 3000}`;
const apiUrl = readApiUrl(process.env);
const define = { BUILT_API_URL: JSON.stringify(apiUrl ?? '') };

const serviceWorker = VitePWA({
  strategies: 'injectManifest',
  srcDir: 'service-worker',
  filename: 'sw.ts',
  injectRegister: false,
  // The server makes the manifest, since it holds the site's name.
  manifest: false,
  injectManifest: {
    globPatterns: ['**/*.{html,js,css,svg,woff2}'],
    rollupFormat: 'iife',
    buildPlugins: { vite: [{ name: 'quiet', config: () => ({ logLevel: 'warn' }) }] },
  },
});

/** Without these groups, each shared icon and component is a file of its own: more requests, and worse compression. */
const groups = [
  { name: 'app', tags: ['$initial' as const] },
  // What the landing page shares with most other pages. Without this group it would load all of `parts`, 15 kB more.
  {
    name: 'basics',
    test: new RegExp(
      [
        'icons/(arrow-right|banknote|chevron-(down|right)|download|mail|pen-line|receipt-text|search|x)\\.m?js',
        'ui/art/(product-box|step-\\d|trade-\\w+|urgent|verified)\\.svg',
        'storage/dismissal|i18n/format|ui/(LinkRow|Text)\\.tsx',
        'shared/(addresses|menu|places|trades)/api\\.ts|chosen-district|trade-art|MenuPicture|menu-links',
      ].join('|'),
    ),
  },
  { name: 'starts', test: /(MenuTiles|SearchBox|UrgentButton)\.tsx/ },
  { name: 'landing', test: /features\/landing\/|rules\/(page-blocks|public-texts)/ },
  // Nearly every page loads these, so an icon joins them only if several screens show it.
  // Many screens show a rating's tags, but none of the heaviest does.
  { name: 'icons', test: /lucide-react(?!.*icons\/sparkles)/, minShareCount: 6 },
  {
    name: 'parts',
    test: new RegExp(
      [
        'ui/art/|lifecycles/verification',
        // The console's own calls stay out, since they bring its table of permissions.
        'web/features/(?!callers|dashboard|dispatch|people)\\w+/api\\.ts',
        'web/platform/(sheets/Sheets|photos|search-params|actions|once|storage/(drafts|unsent))|accounts/device\\.ts',
        '(ui|pictures|shared/\\w+)/(Avatar|Banner|Dialog|Disclosure|IconLink|Page|PersonLink|PhotoDialog|Stars|Tabs|WorkerLine)\\.tsx',
      ].join('|'),
    ),
    minShareCount: 2,
  },
  // A request's page needs these too, and must not get the whole shelf of products with them.
  {
    name: 'goods',
    test: /FavouriteButton\.tsx|shop\/ProductPhoto|LineNote|rules\/shop\/(product-rules|quantity-texts|prices\/unit-price|basket)/,
  },
  // Likewise the cart, and a quote must not get the cart.
  { name: 'stepper', test: /ui\/forms\/Stepper\.tsx/ },
  { name: 'buying', test: /cart\/AddToCart\.tsx/ },
  { name: 'shelf', test: /parts\/ShopCard\.tsx/ },
  { name: 'choices', test: /ui\/forms\/(Choice|FieldError)\.tsx|i18n\/controls/ },
  { name: 'fields', test: /ui\/forms\/(Field|SearchField)\.tsx/ },
  { name: 'forms', test: /platform\/forms\.ts|ui\/forms\/Form\.tsx/ },
  // These two stay out of `address`, which would bring its form to pages that have none.
  { name: 'address-line', test: /places\/address-line\.ts/ },
  { name: 'district', test: /places\/DistrictField\.tsx/ },
  {
    name: 'address',
    test: /shared\/addresses\/(address-values|AddressFields|AddressText|TypedAddress|WithOwnDetails)/,
  },
  { name: 'menu-rules', test: /rules\/menu\/menu-(choice|jobs|units)\.ts/ },
  { name: 'coupon', test: /shared\/coupons\/(chosen-coupon|quoted-for)|prices\/coupons\.ts/ },
];

export default defineConfig({
  root: 'src/web',
  plugins: [react(), tailwindcss(), headStart(define), hostedApart(apiUrl), budget, serviceWorker, precompress],
  define,
  build: {
    outDir: join(import.meta.dirname, 'dist/web'),
    emptyOutDir: true,
    // A picture inlined in a script would delay the page.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    rolldownOptions: { output: { codeSplitting: { groups }, chunkFileNames: 'assets/[hash].js' } },
  },
  server: { proxy: { '/api': server, '/demo/paymob': server, '/hubs': { target: server, ws: true } } },
});
