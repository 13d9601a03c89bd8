import { pageNames, pageTitles } from '../../../contract/rules/page-names.ts';

/** The public pages that every site has, with their titles. The front page goes by the site's name. */
export const fixedPages = new Map<string, string | undefined>([
  ['/', undefined],
  ['/services', 'الخدمات والصنايعية'],
  ['/products-category', 'متجر العِدّة والخامات'],
  ['/contact', 'اتصل بنا'],
  ...pageNames.map((name) => [`/${name}`, pageTitles[name].ar] as const),
]);
