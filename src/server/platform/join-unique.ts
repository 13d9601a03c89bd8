type KeyOfAny<Table> = Table extends unknown ? keyof Table : never;
type ValueOfAny<Table> = Table extends unknown ? Table[keyof Table] : never;

/** One table with the keys of every member of the union `Table`. */
export type Joined<Table> = Record<KeyOfAny<Table>, ValueOfAny<Table>>;

/** Merges tables as a spread would, but throws where a spread would silently overwrite a key. */
export function joinUnique<Table extends object>(tables: Table[]): Joined<Table> {
  const joined = new Map<string, unknown>();
  for (const [key, value] of tables.flatMap((table) => Object.entries(table))) {
    if (joined.has(key)) throw new Error(`"${key}" is defined twice`);
    joined.set(key, value);
  }
  return Object.fromEntries(joined) as Joined<Table>;
}
