// A text that a spreadsheet, a browser or a template would act on, and the means to find it again.

/** It has no spaces, so it stays whole where only a first name is shown. */
const TAIL = `"'></title><x-planted><img/src=x/onerror=alert(1)>&lt;$&{job}{{a}}$t(b)`;

/** Gives each place a text with a number of its own, and keeps a record of where each has come out whole. */
export function createMarkup() {
  const places = [];
  const seen = {};
  const faults = [];

  return {
    places,
    faults,
    textFor: (place) => `=Q${places.push(place)}+${TAIL}`,
    seenIn: (medium) => seen[medium] ?? new Set(),

    /** Checks that each planted text that starts in `text` continues exactly as typed, or is visibly truncated. */
    check(text, medium, where) {
      for (const { 0: head, 1: number, index } of text.matchAll(/=Q(\d+)\+/g)) {
        const [tail, afterCut] = text.slice(index + head.length, index + head.length + TAIL.length).split('…');
        const place = places[number - 1];
        const typed = afterCut === undefined ? TAIL : TAIL.slice(0, tail.length);
        if (tail !== typed) faults.push(`${place} became ${tail} in ${where}`);
        (seen[medium] ??= new Set()).add(place);
      }
    },
  };
}

/** Runs in the browser, on this HTML or else on the open page. Gives all that a person or a crawler reads there. */
export function readDocument(html?) {
  const { documentElement: root } = html ? new DOMParser().parseFromString(html, 'text/html') : document;
  const elements = [...root.querySelectorAll('*')];
  const labels = elements.flatMap((element) => [
    typeof element.value === 'string' ? element.value : '',
    ...['alt', 'title', 'aria-label', 'content', 'placeholder'].map((name) => element.getAttribute(name) ?? ''),
  ]);
  return {
    text: [root.textContent, ...labels].join('\n'),
    planted: [...root.querySelectorAll('x-planted, [onerror], [href^="javascript:" i]')].map((each) => each.outerHTML),
  };
}
