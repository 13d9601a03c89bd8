const USES_BEFORE_NAMING = 10;
/** Each connection keeps a plan of each for as long as it lives. */
const MOST_NAMED = 300;
const MOST_COUNTED = 2000;

/**
 * A connection parses a named statement once, and may keep its plan. Planning is most of what a short query costs.
 * Only those in frequent use get a name: searches and lists of values make any number of texts that never come again.
 */
export function createStatementNames(): (text: string) => string | undefined {
  const names = new Map<string, string>();
  const uses = new Map<string, number>();

  return (text) => {
    const known = names.get(text);
    if (known || names.size === MOST_NAMED) return known;

    if (uses.size === MOST_COUNTED) uses.clear();
    const count = (uses.get(text) ?? 0) + 1;
    uses.set(text, count);
    if (count === USES_BEFORE_NAMING) names.set(text, `taamol_${names.size}`);
    return names.get(text);
  };
}
