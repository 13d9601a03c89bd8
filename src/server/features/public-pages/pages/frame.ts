// The classes here and in the pages' parts are styled by the web app's `served-text.css`.
import { pageNames, pageTitles } from '../../../../contract/rules/page-names.ts';
import { paths } from '../../../../contract/rules/paths.ts';
import { html, type Markup } from '../../../platform/markup.ts';
import { linkList, linkTo } from './parts.ts';
import type { Link, Subject } from './subject.ts';

export const mainLinks = {
  menu: { name: 'شغلانات بسعر ثابت', path: paths.menu() },
  directory: { name: 'الخدمات والصنايعية', path: paths.workerDirectory },
  shop: { name: 'متجر العِدّة والخامات', path: paths.shop() },
  contact: { name: 'اتصل بنا', path: paths.contact },
} satisfies Record<string, Link>;

const footerLinks = [
  ...Object.values(mainLinks),
  ...pageNames.map((name) => ({ name: pageTitles[name].ar, path: paths.textPage(name) })),
];

/** It states its own language and direction, since the app sets the document's. */
export function frame(siteName: string, { title, heading = title, trail = [], opening, body }: Subject): Markup {
  return html`<div class="served" lang="ar" dir="rtl">
    <header>
      <nav>${[{ name: siteName, path: paths.home }, ...trail].map(linkTo)}</nav>
      <h1>${heading}</h1>
      ${opening}
    </header>
    <main>${body}</main>
    <footer>${linkList(footerLinks)}</footer>
  </div>`;
}
