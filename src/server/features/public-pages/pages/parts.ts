// Pieces of HTML that several pages have. A section with nothing in it is left out.
import type { Product } from '../../../../contract/api/catalog/catalog.ts';
import type { MenuItem } from '../../../../contract/api/menu/menu.ts';
import type { Review } from '../../../../contract/api/reviews/reviews.ts';
import type { Service } from '../../../../contract/api/trades/trades.ts';
import type { WorkerFacts } from '../../../../contract/api/workers/facts.ts';
import type { Worker } from '../../../../contract/api/workers/workers.ts';
import { CAIRO } from '../../../../contract/rules/cairo-time.ts';
import { governorates } from '../../../../contract/rules/governorates.ts';
import { locales } from '../../../../contract/rules/lang.ts';
import { menuUnits } from '../../../../contract/rules/menu/menu-units.ts';
import { formatPounds } from '../../../../contract/rules/money.ts';
import { paths, withQuery } from '../../../../contract/rules/paths.ts';
import { factLabels, factNames, tagLabels } from '../../../../contract/rules/reputation.ts';
import { shownRating } from '../../../../contract/rules/shown-rating.ts';
import { type Content, html, type Markup } from '../../../platform/markup.ts';
import type { Link } from './subject.ts';

const dates = new Intl.DateTimeFormat(locales.ar, { dateStyle: 'long', timeZone: CAIRO });

export const pounds = (amount: number) => `${formatPounds(amount)} جنيه`;

export const linkTo = ({ name, path }: Link) => html`<a href="${path}">${name}</a>`;

export const buttonTo = (path: string, label: string) => html`<a class="served-button" href="${path}">${label}</a>`;

export const paragraph = (text: string | null | false) => text && html`<p dir="auto">${text}</p>`;

export const linkToTrade = ({ name, slug }: Service): Link => ({ name, path: paths.trade(slug) });

export function linkList(links: Link[]): Content {
  const items = links.map((link) => html`<li>${linkTo(link)}</li>`);
  return (
    items.length > 0 &&
    html`<ul class="served-links">
      ${items}
    </ul>`
  );
}

export function section(title: string, content: Content): Content {
  return (
    content &&
    html`<section>
      <h2>${title}</h2>
      ${content}
    </section>`
  );
}

function cards(list: { head: Markup; lines: (string | null | false)[] }[]): Content {
  const items = list.map(({ head, lines }) => html`<li>${head}${lines.map(paragraph)}</li>`);
  return (
    items.length > 0 &&
    html`<ul class="served-cards">
      ${items}
    </ul>`
  );
}

/** Without a district they are the usual prices, which some governorates may not have. */
export function priceCards(items: MenuItem[], districtId?: number): Content {
  const pricesVary = !districtId && items.some(({ hasCityPrices }) => hasCityPrices);
  const list = cards(
    items.map(({ id, serviceId, name, price, unit, includes }) => ({
      head: linkTo({ name, path: withQuery(paths.menu(serviceId), { items: id, districtId }) }),
      lines: [`${pounds(price)} ${menuUnits[unit].ar}`, includes],
    })),
  );
  return list && [list, paragraph(pricesVary && 'السعر بيختلف في بعض المحافظات.')];
}

export function productCards(products: Product[]): Content {
  return cards(
    products.map(({ id, name, price }) => ({
      head: linkTo({ name, path: paths.product(id) }),
      lines: [pounds(price)],
    })),
  );
}

/** A district or a governorate. The profile's own area is free text, which may name a street. */
export function homeOf({ reach, city }: Worker): string {
  return reach ? `${reach.nameAr}، ${governorates[reach.city].ar}` : governorates[city].ar;
}

export function ratingOf(worker: Worker): string {
  const rating = shownRating(worker);
  return rating === null ? 'جديد' : `تقييمه ${rating} من 5`;
}

export function recordOf(worker: Worker): string {
  const facts = [
    ratingOf(worker),
    worker.completedJobs > 0 && `شغلانات خلّصها: ${worker.completedJobs}`,
    worker.experience > 0 && `سنين الخبرة: ${worker.experience}`,
  ];
  return facts.filter(Boolean).join('، ');
}

export function workerCards(workers: Worker[]): Content {
  return cards(
    workers.map((worker) => ({
      head: linkTo({ name: worker.name, path: paths.worker(worker.id) }),
      lines: [recordOf(worker), homeOf(worker)],
    })),
  );
}

export function factSection(facts: WorkerFacts): Content {
  const list = factNames.flatMap((name) => {
    const share = facts[name];
    return share ? { head: html`<b>${factLabels[name].ar}</b>`, lines: [`${share.count} من ${share.total}`] } : [];
  });
  return section('من شغله على الموقع', cards(list));
}

type AnyReview = Pick<Review, 'rating' | 'comment' | 'createdAt' | 'customerName'> &
  Partial<Pick<Review, 'workerName' | 'tags' | 'answer'>>;

export function reviewSection(reviews: AnyReview[]): Content {
  const list = reviews.map(({ rating, comment, createdAt, customerName, workerName, tags = [], answer = null }) => ({
    head: html`<b><bdi>${customerName}</bdi>: ${rating} من 5</b>`,
    lines: [
      tags.map((tag) => tagLabels[tag].ar).join('، '),
      comment,
      [workerName && `عن ${workerName}`, dates.format(new Date(createdAt))].filter(Boolean).join('، '),
      answer && `رد الصنايعي: ${answer}`,
    ],
  }));
  return section('آخر التقييمات', cards(list));
}
