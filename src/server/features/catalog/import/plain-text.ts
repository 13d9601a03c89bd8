import { compile } from 'html-to-text';
import { cleanText } from '../../../../contract/rules/input.ts';
import { limits } from '../../../../contract/rules/limits.ts';

const convert = compile({
  wordwrap: false,
  preserveNewlines: true,
  limits: { maxDepth: 100 },
  selectors: [
    { selector: 'a', options: { ignoreHref: true } },
    ...['img', 'script', 'style'].map((selector) => ({ selector, format: 'skip' })),
    ...['h1', 'h2', 'h3', 'h4', 'h5', 'h6', 'tr'].map((selector) => ({ selector, format: 'block' })),
    ...['td', 'th'].map((selector) => ({ selector, format: 'inlineSurround', options: { prefix: '', suffix: ' ' } })),
  ],
});

/**
 * Converts another shop's HTML to text. An overlong description is cut, since nobody could shorten thousands by hand.
 */
export function plainText(html: string): string | undefined {
  const text = cleanText(/[<&]/.test(html) ? convert(html) : html).replace(/ *\n(\s*\n)+/g, '\n\n');
  return (text.length > limits.textLength ? `${cleanText(text.slice(0, limits.textLength - 1))}…` : text) || undefined;
}
