import { expect, test } from 'vitest';
import { escaped, html, jsonLd } from './markup.ts';

test('a template escapes its values, but not the markup inside it', () => {
  const items = ['<b>', 0].map((item) => html`<li>${item}</li>`);
  expect(
    html`<ul title="${'"&'}">
      ${items}${false}${null}
    </ul>`.source.replaceAll('\n', ''),
  ).toBe('<ul title="&#34;&#38;"><li>&#60;b&#62;</li><li>0</li></ul>');
});

test('characters that XML forbids are dropped, and line breaks and emoji stay', () => {
  expect(escaped('a\u0000\u0008\u000b\ud800\uffff\n\t🔧')).toBe('a\n\t🔧');
});

test('JSON-LD cannot end its script or open a comment, and reads back the same', () => {
  const data = { name: '</script><!--<script>&amp;\u2028\u2029\u0007' };
  const [, json] = /^<script type="application\/ld\+json">([ -~]*)<\/script>$/.exec(jsonLd(data).source);
  expect(json).not.toMatch(/[<>&]/);
  expect(JSON.parse(json)).toEqual(data);
});
