// The previews of shared links. They are in Arabic, since a crawler asks for no language.
import * as field from '../../../contract/api/fields.ts';
import { governorates } from '../../../contract/rules/governorates.ts';
import { cleanLine } from '../../../contract/rules/input.ts';
import { formatPounds, toPounds } from '../../../contract/rules/money.ts';
import { paths } from '../../../contract/rules/paths.ts';
import type { Scope } from '../../platform/context.ts';
import type { Preview } from '../../platform/http/page-head.ts';
import { listCalculators } from '../calculators/queries.ts';
import { findCategory } from '../catalog/categories.ts';
import { selectProducts } from '../catalog/product-rows.ts';
import { menuOrder, selectOfferedItems } from '../menu/queries.ts';
import { readSettings } from '../settings/queries.ts';
import { selectApprovedWorkers } from '../workers/queries.ts';
import { fixedPages } from './fixed-pages.ts';
import { PHOTO_SIZE, SITE_SIZE } from './link-pictures.ts';

const TAGLINE = 'اطلب صنايعي موثّق، وقارن العروض، واعرف السعر من الأول.';
const CALCULATORS = { title: 'احسب الكمية', description: 'اكتب مقاس الأوضة، واعرف محتاج قد إيه وبكام.' };

type Subject = Pick<Preview, 'title'> & Partial<Pick<Preview, 'description' | 'image'>>;

const linkPicture = (kind: string, key: string | null | undefined) =>
  key && { image: { path: `/api/link-pictures/${kind}/${key}`, ...PHOTO_SIZE } };

/** Joins the parts into one line, cut at 200 whole characters. */
function brief(...parts: (string | null)[]): string {
  return cleanLine(parts.filter(Boolean).join('. ')).replace(/(?<=^.{200}).+/u, '…');
}

/** By the part of the page's path that comes before the id. */
const readSubject: Partial<Record<string, (scope: Scope, id: string) => Promise<Subject | undefined>>> = {
  async [paths.product('')](scope, id) {
    const product = await selectProducts(scope)
      .where((eb) => eb.and({ id: field.id.safeParse(id).data ?? 0, isListed: true }))
      .executeTakeFirst();
    if (!product) return undefined;
    const description = brief(`${formatPounds(toPounds(product.price))} جنيه`, product.descriptionAr);
    return { title: product.nameAr, description, ...linkPicture('product', product.photoKeys[0]) };
  },

  async [paths.shop('')](scope, id) {
    const category = await findCategory(scope, field.id.safeParse(id).data ?? 0);
    return category && { title: category.nameAr, ...linkPicture('product', category.photoKey) };
  },

  async [paths.menu('')]({ db }, id) {
    const serviceId = field.id.safeParse(id).data ?? 0;
    const trade = await db
      .selectFrom('services')
      .select('nameAr')
      .where((eb) => eb.and({ id: serviceId, isListed: true }))
      .executeTakeFirst();
    if (!trade) return undefined;
    const items = await selectOfferedItems(db).where('serviceId', '=', serviceId).orderBy(menuOrder).execute();
    if (items.length === 0) return { title: trade.nameAr };
    const prices = items.map(({ nameAr, price }) => `${nameAr} ${formatPounds(toPounds(price))} جنيه`);
    return { title: `${trade.nameAr} بسعر ثابت`, description: brief(prices.join('، ')) };
  },

  async [paths.worker('')]({ db }, id) {
    const worker = await selectApprovedWorkers(db)
      .innerJoin('services', 'services.id', 'workers.serviceId')
      .select('services.nameAr as trade')
      .where('users.id', '=', field.uuid.safeParse(id).data ?? null)
      .executeTakeFirst();
    if (!worker) return undefined;
    const { name, trade, city, rating, bio } = worker;
    const description = brief(
      `${trade} موثّق في ${governorates[city].ar}`,
      rating ? `تقييمه ${rating} من 5` : null,
      bio,
    );
    return { title: name, description, ...linkPicture('worker', worker.avatarKey) };
  },
};

export async function previewOf(scope: Scope, asked: string): Promise<Preview> {
  const path = asked.toLowerCase().replace(/(?<=.)\/$/, '');
  const { nameAr: siteName, logoKey } = await readSettings(scope);
  const image = { path: logoKey ? `/api/link-pictures/site/${logoKey}` : '/link-picture.jpg', ...SITE_SIZE };
  const site = { siteName, title: siteName, description: TAGLINE, image, path };
  if (fixedPages.has(path)) return { ...site, title: fixedPages.get(path) ?? siteName, indexing: 'listed' };
  if (path === paths.calculators) {
    const isOffered = (await listCalculators(scope)).length > 0;
    return { ...site, ...CALCULATORS, indexing: isOffered ? 'listed' : 'unlisted' };
  }

  const [, section = '', id = ''] = /^(\/[a-z-]+\/)([^/]+)$/.exec(path) ?? [];
  if (!Object.hasOwn(readSubject, section)) return { ...site, path: paths.home, indexing: 'unlisted' };
  const subject = await readSubject[section]?.(scope, id);
  return { ...site, ...subject, indexing: subject ? 'listed' : 'absent' };
}
