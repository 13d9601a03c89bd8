import { expect } from './fixtures.ts';
import { button, sheet } from './locators.ts';

/** Presses a button, and then the one of the same name in the sheet that it opens. */
export async function confirm(page, name, fillIn?) {
  await button(page, name).click();
  await fillIn?.(sheet(page));
  await button(sheet(page), name).click();
  await expect(sheet(page)).toBeHidden();
}
