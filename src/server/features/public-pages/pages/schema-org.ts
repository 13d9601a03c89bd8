// Pieces of JSON-LD that several pages have. They state only what the page itself shows.
import { paths } from '../../../../contract/rules/paths.ts';
import type { Link } from './subject.ts';

type AddressOf = (path: string) => string;

export function organizationOf(siteName: string, addressOf: AddressOf) {
  return { '@type': 'Organization', name: siteName, url: addressOf(paths.home) };
}

export const offerAt = (price: number) => ({ '@type': 'Offer', price, priceCurrency: 'EGP' });

export function aggregateOf(rating: number | null, ratingCount: number) {
  if (rating === null) return undefined;
  return { '@type': 'AggregateRating', ratingValue: rating, ratingCount, bestRating: 5, worstRating: 1 };
}

export const listOf = (links: Link[], addressOf: AddressOf) => ({
  '@type': 'ItemList',
  itemListElement: links.map(({ name, path }, index) => ({
    '@type': 'ListItem',
    position: index + 1,
    name,
    item: addressOf(path),
  })),
});

export function breadcrumbsOf(links: Link[], addressOf: AddressOf) {
  return { ...listOf(links, addressOf), '@type': 'BreadcrumbList' };
}
