// What the server writes into the page at an address. It is in Arabic, and the same for every visitor.
import { paths } from '../../../contract/rules/paths.ts';
import type { Context } from '../../platform/context.ts';
import type { ServedPage } from '../../platform/http/served-page.ts';
import { listCalculators } from '../calculators/queries.ts';
import { readSettings } from '../settings/queries.ts';
import { sitePictureOfLink } from './link-pictures.ts';
import { fixedPages } from './pages/fixed-pages.ts';
import { frame } from './pages/frame.ts';
import { breadcrumbsOf } from './pages/schema-org.ts';
import { categoryPage, productPage } from './pages/shop.ts';
import type { Site, Subject } from './pages/subject.ts';
import { tradeMenuPage, tradePage } from './pages/trade.ts';
import { workerPage } from './pages/worker.ts';

const TAGLINE = 'اطلب صنايعي موثّق، وقارن العروض، واعرف السعر من الأول.';
const CALCULATORS = { title: 'احسب الكمية', description: 'اكتب مقاس الأوضة، واعرف محتاج قد إيه وبكام.' };
const NOT_FOUND = { title: 'الصفحة دي مش موجودة' };

/** By the start of the path. Each is given the rest, and gives undefined if there is no such thing. */
const sections = new Map<string, (site: Site, rest: string) => Promise<Subject | undefined>>([
  [paths.trade(''), tradePage],
  [paths.menu(''), tradeMenuPage],
  [paths.worker(''), workerPage],
  [paths.shop(''), categoryPage],
  [paths.product(''), productPage],
]);

export async function pageAt(context: Context, asked: string): Promise<ServedPage> {
  const path = asked.toLowerCase().replace(/(?<=.)\/$/, '');
  const { nameAr: siteName, logoKey } = await readSettings(context);
  const usual = { siteName, title: siteName, description: TAGLINE, image: sitePictureOfLink(logoKey), path };
  if (path === paths.calculators) {
    const isOffered = (await listCalculators(context)).length > 0;
    return { ...usual, ...CALCULATORS, indexing: isOffered ? 'listed' : 'unlisted' };
  }

  const [, section = '', rest = ''] = /^(\/[a-z-]+\/)(.+)$/.exec(path) ?? [];
  const write = fixedPages.get(path) ?? sections.get(section);
  if (!write) return { ...usual, path: paths.home, indexing: 'unlisted' };
  const subject = await write({ context, siteName, logoKey }, rest);
  if (!subject) return { ...usual, indexing: 'absent', text: frame(siteName, NOT_FOUND) };

  const { title, description = usual.description, image = usual.image, canonicalPath = path, trail } = subject;
  return {
    siteName,
    title,
    description,
    image,
    path: canonicalPath,
    indexing: subject.indexing ?? 'listed',
    text: frame(siteName, subject),
    things: (addressOf) => [
      ...(subject.things?.(addressOf) ?? []),
      ...(trail ? [breadcrumbsOf([...trail, { name: title, path: canonicalPath }], addressOf)] : []),
    ],
  };
}
