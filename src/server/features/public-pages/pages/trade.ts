import * as field from '../../../../contract/api/fields.ts';
import type { MenuItem } from '../../../../contract/api/menu/menu.ts';
import type { TradePage } from '../../../../contract/api/public-pages/public-pages.ts';
import { cities, governorates } from '../../../../contract/rules/governorates.ts';
import { waysToBook } from '../../../../contract/rules/menu/ways-to-book.ts';
import { paths } from '../../../../contract/rules/paths.ts';
import { type Content, html } from '../../../platform/markup.ts';
import { listMenu } from '../../menu/queries.ts';
import { findTradePage, listOfferedTrades } from '../trade-page.ts';
import { mainLinks } from './frame.ts';
import * as parts from './parts.ts';
import { listOf, offerAt, organizationOf } from './schema-org.ts';
import { brief, type Site, type Subject } from './subject.ts';

const pricesInBrief = (items: MenuItem[]) =>
  items.map(({ name, price }) => `${name} ${parts.pounds(price)}`).join('، ');

/** `slugs` is the trade's, or the trade's and a district's with a slash between. */
export async function tradePage({ context, siteName }: Site, slugs: string): Promise<Subject | undefined> {
  const [tradeSlug = '', districtSlug, ...more] = slugs.split('/');
  const page = more.length === 0 && (await findTradePage(context, tradeSlug, districtSlug));
  if (!page) return undefined;

  const { trade, district, items, workers, reviews } = page;
  const place = district && `${district.name}، ${governorates[district.city].ar}`;
  const title = place ? `${trade.name} في ${place}` : `اطلب ${trade.name}`;
  const lead = `اطلب ${trade.name} موثّق${district ? ` في ${district.name}` : ''}، واعرف السعر من الأول`;
  const canonicalPath = paths.trade(trade.slug, district?.slug);
  const ways = waysToBook(page);
  const workerLinks = workers.map(({ id, name }) => ({ name, path: paths.worker(id) }));

  return {
    title,
    description: brief(lead, pricesInBrief(items)),
    canonicalPath,
    trail: district ? [mainLinks.directory, parts.linkToTrade(trade)] : [mainLinks.directory],
    opening: [
      parts.paragraph(`${lead}.`),
      items.length > 0 ? parts.buttonTo(ways.menu(), 'احجز بسعر ثابت') : parts.buttonTo(ways.offers, 'اطلب صنايعي'),
    ],
    body: [
      parts.section('الأسعار', parts.priceCards(items, district?.id)),
      parts.section('الصنايعية', parts.workerCards(workers)),
      parts.reviewSection(reviews),
      districtLinks(page),
    ],
    things: (addressOf) => [
      {
        '@type': 'Service',
        name: place ? title : trade.name,
        serviceType: trade.name,
        url: addressOf(canonicalPath),
        broker: organizationOf(siteName, addressOf),
        areaServed: place ? { '@type': 'Place', name: place } : undefined,
        offers: items.length > 0 ? items.map(({ name, price }) => ({ ...offerAt(price), name })) : undefined,
      },
      ...(workers.length > 0 ? [listOf(workerLinks, addressOf)] : []),
    ],
  };
}

function districtLinks({ trade, district, districts }: TradePage): Content {
  const linksTo = (some: typeof districts) =>
    parts.linkList(some.map(({ name, slug }) => ({ name, path: paths.trade(trade.slug, slug) })));
  if (district) return parts.section(`${trade.name} في مناطق تانية`, linksTo(districts));

  const groups = cities.flatMap((code) => {
    const links = linksTo(districts.filter(({ city }) => city === code));
    return links
      ? html`<h3>${governorates[code].ar}</h3>
          ${links}`
      : [];
  });
  return parts.section(`${trade.name} في منطقتك`, groups.length > 0 && groups);
}

/** The first step of a booking. A shared link shows its prices, but search engines are sent to the trade's page. */
export async function tradeMenuPage({ context }: Site, serviceId: string): Promise<Subject | undefined> {
  const trade = (await listOfferedTrades(context)).find(({ id }) => id === field.id.safeParse(serviceId).data);
  if (!trade) return undefined;
  const items = await listMenu(context, { serviceId: trade.id });
  const subject = { title: trade.name, canonicalPath: paths.trade(trade.slug), body: parts.priceCards(items) };
  if (items.length === 0) return subject;
  return { ...subject, title: `${trade.name} بسعر ثابت`, description: brief(pricesInBrief(items)) };
}
