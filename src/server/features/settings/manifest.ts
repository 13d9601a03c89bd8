import type { Scope } from '../../platform/context.ts';
import type { FileAnswer } from '../../platform/http/route.ts';
import { readSettings } from './queries.ts';

export async function readManifest(scope: Scope): Promise<FileAnswer> {
  const { nameAr: name } = await readSettings(scope);
  const icons = [192, 512].flatMap((side) =>
    ['any', 'maskable'].map((purpose) => ({
      src: `/icon-${side}.png`,
      sizes: `${side}x${side}`,
      type: 'image/png',
      purpose,
    })),
  );
  const manifest = {
    id: '/',
    name,
    short_name: name,
    lang: 'ar',
    dir: 'rtl',
    start_url: '/',
    scope: '/',
    display: 'standalone',
    theme_color: '#0B5560',
    background_color: '#0B5560',
    icons,
  };
  return { content: Buffer.from(JSON.stringify(manifest)), cacheControl: 'public, max-age=3600' };
}
