import { blocksOf } from '../../../../contract/rules/page-blocks.ts';
import { type PageName, pageNames, pageTitles } from '../../../../contract/rules/page-names.ts';
import { paths } from '../../../../contract/rules/paths.ts';
import { html } from '../../../platform/markup.ts';
import { listMenu } from '../../menu/queries.ts';
import { readPageText } from '../../settings/pages.ts';
import { listOfferedTrades } from '../trade-page.ts';
import { mainLinks } from './frame.ts';
import { landingPage } from './landing.ts';
import { linkList, linkToTrade, paragraph, priceCards, section } from './parts.ts';
import { shopPage } from './shop.ts';
import type { Site, Subject } from './subject.ts';

const { menu, directory, shop, contact } = mainLinks;

/** The public pages that every site has, by their paths. */
export const fixedPages = new Map<string, (site: Site) => Subject | Promise<Subject>>([
  [paths.home, landingPage],
  [menu.path, menuPage],
  [directory.path, directoryPage],
  [shop.path, shopPage],
  [contact.path, () => ({ title: contact.name })],
  ...pageNames.map((name) => [paths.textPage(name), (site: Site) => textPage(site, name)] as const),
]);

async function menuPage({ context }: Site): Promise<Subject> {
  const items = await listMenu(context, {});
  const body = (await listOfferedTrades(context)).map(({ id, name }) =>
    section(name, priceCards(items.filter(({ serviceId }) => serviceId === id))),
  );
  return { title: menu.name, body };
}

async function directoryPage({ context }: Site): Promise<Subject> {
  return { title: directory.name, body: linkList((await listOfferedTrades(context)).map(linkToTrade)) };
}

async function textPage({ context }: Site, name: PageName): Promise<Subject> {
  const body = blocksOf((await readPageText(context, name)).text).map((block) => {
    if (block.kind === 'list')
      return html`<ul>
        ${block.items.map((item) => html`<li>${item}</li>`)}
      </ul>`;
    return block.kind === 'heading' ? html`<h2>${block.text}</h2>` : paragraph(block.text);
  });
  return { title: pageTitles[name].ar, body };
}
