// A recorder's timer and a player's position move on by themselves, so nothing here waits to catch them at one value.
import { button, expect } from './fixtures.ts';

/** Starts a recording, and leaves it running once it is two seconds long or more. */
export async function speak(within) {
  await button(within, 'سجّل بصوتك').click();
  await expect(within.getByRole('timer')).toHaveText(/^0:(?!0[01])\d\d$/);
}

export async function record(within) {
  await speak(within);
  await button(within, 'وقّف').click();
}

/** Seeks to a note's first second, plays, and sees it move on from there. */
export async function listen(within) {
  const position = within.getByRole('slider');
  await position.fill('1');
  const trail = await position.evaluateHandle((slider) => {
    const passed = [];
    new MutationObserver(() => passed.push(slider.valueAsNumber)).observe(slider, { attributeFilter: ['value'] });
    return passed;
  });
  await button(within, 'اسمع').click();
  await expect.poll(async () => Math.max(...(await trail.jsonValue()))).toBeGreaterThan(1);
  // At its end a note returns to 0.
  expect(Math.min(...(await trail.jsonValue()).filter(Boolean))).toBeGreaterThan(0.9);
}
