import { blocksOf } from '../../../../contract/rules/page-blocks.ts';
import { paths } from '../../../../contract/rules/paths.ts';
import { heroTexts, promiseTexts } from '../../../../contract/rules/public-texts.ts';
import { html } from '../../../platform/markup.ts';
import { listProducts } from '../../catalog/queries.ts';
import { sitePictures } from '../../media/site-pictures.ts';
import { listFeaturedItems } from '../../menu/queries.ts';
import { readPageText } from '../../settings/pages.ts';
import { readShowcase } from '../showcase.ts';
import { listOfferedTrades } from '../trade-page.ts';
import { mainLinks } from './frame.ts';
import * as parts from './parts.ts';
import { organizationOf } from './schema-org.ts';
import type { Site, Subject } from './subject.ts';

const PRODUCTS_SHOWN = 5;

export async function landingPage({ context, siteName, logoKey }: Site): Promise<Subject> {
  const items = await listFeaturedItems(context, {});
  const trades = await listOfferedTrades(context);
  const { workers, reviews, promises } = await readShowcase(context);
  const products = await listProducts(context, { inStock: true, grouped: true, pageSize: PRODUCTS_SHOWN });
  const about = blocksOf((await readPageText(context, 'about')).text).find(({ kind }) => kind === 'paragraph');

  return {
    title: siteName,
    heading: `${heroTexts.headline.ar} ${heroTexts.headlineEnd.ar}`,
    opening: [parts.paragraph(heroTexts.lead.ar), parts.buttonTo(paths.newRequest, 'اطلب صنايعي')],
    body: [
      parts.section('محتاج مين النهارده؟', parts.linkList(trades.map(parts.linkToTrade))),
      parts.section(mainLinks.menu.name, parts.priceCards(items)),
      parts.section('صنايعية راجعنا بطايقهم', parts.workerCards(workers)),
      parts.reviewSection(reviews),
      parts.section(mainLinks.shop.name, parts.productCards(products.items)),
      parts.section(`عن ${siteName}`, [
        about && 'text' in about && parts.paragraph(about.text),
        html`<ul>
          ${promises.map((name) => html`<li>${promiseTexts[name].ar}</li>`)}
        </ul>`,
      ]),
    ],
    things: (addressOf) => [
      { '@type': 'WebSite', name: siteName, url: addressOf(paths.home), inLanguage: 'ar' },
      {
        ...organizationOf(siteName, addressOf),
        logo: addressOf(logoKey ? sitePictures.url(logoKey) : '/icon-512.png'),
      },
    ],
  };
}
