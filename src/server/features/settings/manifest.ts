import { iconSides } from '../../../contract/api/media/files.ts';
import { paths } from '../../../contract/rules/paths.ts';
import type { Context } from '../../platform/context.ts';
import type { FileAnswer } from '../../platform/http/route.ts';
import { iconUrl } from './logo.ts';
import { readSettings } from './queries.ts';

export async function readManifest(context: Context): Promise<FileAnswer> {
  const { nameAr: name, logoKey } = await readSettings(context);
  const icons = iconSides.flatMap((side) =>
    ['any', 'maskable'].map((purpose) => ({
      src: logoKey ? iconUrl(logoKey, side) : `/icon-${side}.png`,
      sizes: `${side}x${side}`,
      type: 'image/png',
      purpose,
    })),
  );
  // When the API is hosted apart, a bare path would resolve against the API's address, where the manifest is.
  const home = context.apiUrl ? `${context.publicUrl}${paths.home}` : paths.home;
  const manifest = {
    id: home,
    name,
    short_name: name,
    lang: 'ar',
    dir: 'rtl',
    start_url: home,
    scope: home,
    display: 'standalone',
    theme_color: '#0B5560',
    background_color: '#0B5560',
    icons,
  };
  return { content: Buffer.from(JSON.stringify(manifest)), cacheControl: 'public, max-age=3600' };
}
