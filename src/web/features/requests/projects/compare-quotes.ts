// Lays quotes beside each other.
import type { QuotedStage, QuoteLine } from '../../../../contract/api/projects/quotes.ts';
import { DAY } from '../../../../contract/rules/cairo-time.ts';
import { withoutArticle, wordsOf } from '../../../../contract/rules/words.ts';

export interface LineRow {
  /** As the first quote that has it words it. */
  title: string;
  isDeduction: boolean;
  /** For each quote, its lines of this title. */
  cells: QuoteLine[][];
}

/** Titles are alike if they have the same words, however those are spelt and ordered. Other wordings are never guessed at. */
function keyOf({ title, total }: QuoteLine): string {
  const words = wordsOf(title).map(withoutArticle).toSorted().join(' ');
  return `${total < 0} ${words || title}`;
}

/** In the order in which the quotes first have them, with the deductions last. */
export function alignLines(quotes: QuoteLine[][]): LineRow[] {
  const rows = new Map<string, LineRow>();
  for (const [column, lines] of quotes.entries()) {
    for (const line of lines) {
      const key = keyOf(line);
      const row = rows.get(key) ?? { title: line.title, isDeduction: line.total < 0, cells: quotes.map(() => []) };
      row.cells[column]?.push(line);
      rows.set(key, row);
    }
  }
  return [...rows.values()].toSorted((a, b) => Number(a.isDeduction) - Number(b.isDeduction));
}

/** The first and the last day of some stages, which may overlap, and the days from one to the other. */
export function spanOf(stages: Pick<QuotedStage, 'from' | 'to'>[]) {
  const dates = stages.flatMap(({ from, to }) => [from, to]).toSorted();
  const [from, to] = [dates[0], dates.at(-1)];
  return from && to ? { from, to, days: (Date.parse(to) - Date.parse(from)) / DAY + 1 } : undefined;
}
