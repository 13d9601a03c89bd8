import { fileURLToPath } from 'node:url';

const WCAG_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa'];

/** Puts axe in every document that this page opens from now on. */
export const installAxe = (page) =>
  page.addInitScript({ path: fileURLToPath(import.meta.resolve('axe-core/axe.min.js')) });

export const axeViolationsOn = (page) =>
  page.evaluate(async (tags) => {
    // Every rule runs. `resultTypes` only saves axe from describing each element that passes.
    const { violations } = await window.axe.run({ runOnly: tags, resultTypes: ['violations'] });
    return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  }, WCAG_AA);
