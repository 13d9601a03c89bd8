import { legalPages } from '../../../../contract/rules/page-names.ts';
import { paths } from '../../../../contract/rules/paths.ts';
import { landingShelfCall } from '../../../features/catalog/calls.ts';
import { featuredCall } from '../../../shared/menu/calls.ts';
import { showcaseCall, tradePageCall } from '../../../shared/public-pages/calls.ts';
import hero from '../../../ui/art/hero.svg';
import type { Page, PageContent } from '../page.ts';

/** A guest's home page. */
export const landing = {
  code: () => import('./Landing.tsx'),
  data: () => [featuredCall(), showcaseCall, landingShelfCall],
  picture: () => ({ href: hero, media: '(min-width: 768px)' }),
} satisfies PageContent;

export const notFound: Page = { path: '*', layout: 'tabs', code: () => import('./NotFound.tsx') };

const legal = () => import('./Legal.tsx');

export const generalPages: Page[] = [
  { path: paths.textPage('about'), layout: 'tabs', code: () => import('./About.tsx'), data: () => [showcaseCall] },
  ...legalPages.map((name): Page => ({ path: paths.textPage(name), layout: 'tabs', code: legal })),
  { path: paths.contact, layout: 'tabs', code: () => import('./Contact.tsx') },
  {
    path: paths.trade(':trade', ':district?'),
    layout: 'tabs',
    code: () => import('./Trade.tsx'),
    data: ({ params: { trade = '', district } }) => [tradePageCall(trade, district)],
  },
  { path: paths.demoInbox, layout: 'task', code: () => import('./DemoInbox.tsx') },
];
