// A recorder's timer and a player's position keep changing, so nothing here waits for them to have one exact value.
import { expect } from '@playwright/test';
import { button } from './locators.ts';

/** Starts a recording, and leaves it running once it is two seconds long or more. */
export async function speak(within) {
  await button(within, 'سجّل بصوتك').click();
  await expect(within.getByRole('timer')).toHaveText(/^0:(?!0[01])\d\d$/);
}

export async function record(within) {
  await speak(within);
  await button(within, 'وقّف').click();
}

/** Seeks one second into a voice note, plays it, and checks that it goes on from there. */
export async function listen(within) {
  const position = within.getByRole('slider');
  await position.fill('1');
  const positions = await position.evaluateHandle((slider) => {
    const passed = [];
    new MutationObserver(() => passed.push(slider.valueAsNumber)).observe(slider, { attributeFilter: ['value'] });
    return passed;
  });
  await button(within, 'اسمع').click();
  await expect.poll(async () => Math.max(...(await positions.jsonValue()))).toBeGreaterThan(1);
  // Zeros are left out, since a note returns to 0 when it ends.
  expect(Math.min(...(await positions.jsonValue()).filter(Boolean))).toBeGreaterThan(0.9);
}
