export function percentile(values, percent) {
  return values.toSorted((a, b) => a - b)[Math.ceil((values.length * percent) / 100) - 1];
}

export const median = (values) => percentile(values, 50);

/** To three significant digits, which is already more precise than two runs agree. */
export const shown = (value) => value.toLocaleString('en', { maximumSignificantDigits: 3 });

/** In Markdown, as the docs have it. Each row is an object, whose keys are the headings. */
export function printTable(rows) {
  const headings = Object.keys(rows[0]);
  const textOf = (cell = '') => (typeof cell === 'number' ? shown(cell) : cell);
  const lines = [headings, ...rows.map((row) => headings.map((heading) => textOf(row[heading])))];
  const widths = headings.map((_, column) => Math.max(...lines.map((line) => line[column].length)));
  const rule = widths.map((width) => '-'.repeat(width));
  for (const line of lines.toSpliced(1, 0, rule)) {
    console.log(`| ${line.map((text, column) => text.padEnd(widths[column])).join(' | ')} |`);
  }
}
