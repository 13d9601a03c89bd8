/** CSV has only text. A workbook knows which of its cells are numbers, so those are never ambiguous. */
export type Cell = string | number | boolean | Date | null;

/** Empty rows are kept, so that a row's index gives the number that a spreadsheet shows beside it. */
export type Rows = Cell[][];

export interface Table<Header> {
  header: Header;
  rows: Rows;
}

/** Finds the header among a table's first rows. Returns undefined if this is not the wanted table. */
export type FindHeader<Header> = (rows: Rows) => Header | undefined;

/** A file with more rows is refused on a quick count, before it is parsed. */
export interface MostRows {
  filled: number;
  withEmpty: number;
}
