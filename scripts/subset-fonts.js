// Writes src/web/ui/fonts: Cairo in the weights and letters that the app uses, which is half its size.
// Any other letter is drawn in the phone's own font. Run it again to add one, and commit what it writes.
import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import subsetFont from 'subset-font';

const from = new URL('../node_modules/@fontsource-variable/cairo/', import.meta.url);
const to = new URL('../src/web/ui/fonts/', import.meta.url);

const range = (first, last) => String.fromCodePoint(...Array.from({ length: last - first + 1 }, (_, at) => first + at));

const letters = {
  latin: `${range(0x20, 0x7e)}\u00a0£©«°²·»½×é–—‘’“”•…′″−`,
  arabic: `${range(0x60c, 0x671)}پچژڤکگی \u200c\u200d\u200e\u200f`,
};

for (const [script, text] of Object.entries(letters)) {
  const whole = readFileSync(new URL(`files/cairo-${script}-wght-normal.woff2`, from));
  const variationAxes = { wght: { min: 500, max: 800, default: 500 } };
  writeFileSync(
    new URL(`cairo-${script}.woff2`, to),
    await subsetFont(whole, text, { targetFormat: 'woff2', variationAxes }),
  );
}
copyFileSync(new URL('LICENSE', from), new URL('LICENSE', to));
