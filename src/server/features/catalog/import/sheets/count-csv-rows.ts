import type { MostRows } from './table.ts';

const QUOTE = 0x22;
const SPACE = 0x20;
const LINE_FEED = 0x0a;
const RETURN = 0x0d;

/**
 * Counts rows, many times faster than parsing. A line break inside a quoted cell does not end a row, and an inch mark
 * (2") does not open a quote.
 */
export function hasTooManyRows(text: string, delimiter: string, most: MostRows): boolean {
  const between = delimiter.charCodeAt(0);
  let [filled, withEmpty] = [0, 0];
  let isFilled = false;
  let mayOpenQuote = true;

  for (let at = 0; at < text.length; at += 1) {
    const code = text.charCodeAt(at);
    if (code === QUOTE && mayOpenQuote) {
      // An escaped quote ("") is read as one quoted stretch ending and the next beginning.
      const end = text.indexOf('"', at + 1);
      if (end < 0) return false;
      isFilled ||= end > at + 1;
      at = end;
    } else if (code === LINE_FEED || (code === RETURN && text.charCodeAt(at + 1) !== LINE_FEED)) {
      withEmpty += 1;
      if (isFilled) filled += 1;
      if (filled > most.filled || withEmpty > most.withEmpty) return true;
      isFilled = false;
      mayOpenQuote = true;
    } else if (code === between) {
      mayOpenQuote = true;
    } else if (code > SPACE) {
      isFilled = true;
      mayOpenQuote = false;
    }
  }
  return false;
}
