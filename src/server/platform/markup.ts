/** XML allows most control characters in no form at all, and HTML counts them as errors. */
const FORBIDDEN = /[^\P{Cc}\t\n\r]|[\p{Cs}\ufffe\uffff]/gu;

/** Makes text safe inside an HTML or XML element, or an attribute in double quotes. */
export function escaped(text: string): string {
  return text.replace(FORBIDDEN, '').replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`);
}

/** HTML that is safe as it stands. */
export interface Markup {
  readonly source: string;
}

/** False, null and undefined leave nothing, so that a part can follow `&&`. */
export type Content = Markup | string | number | false | null | undefined | Content[];

/** A template's tag, which escapes every value that is not markup already. */
export function html(pieces: TemplateStringsArray, ...values: Content[]): Markup {
  const unindented = pieces.map((piece) => piece.replace(/\n\s+/g, '\n'));
  return { source: unindented.map((piece, index) => piece + sourceOf(values[index])).join('') };
}

function sourceOf(content: Content): string {
  if (content === false || content === null || content === undefined) return '';
  if (Array.isArray(content)) return content.map(sourceOf).join('');
  return typeof content === 'object' ? content.source : escaped(String(content));
}

/** Entities mean nothing inside a script, so JSON's own escapes keep `</script>` and `<!--` from being read as HTML. */
export function jsonLd(data: object): Markup {
  const json = JSON.stringify(data).replace(
    /[<>&\u2028\u2029]/g,
    (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
  return { source: `<script type="application/ld+json">${json}</script>` };
}
