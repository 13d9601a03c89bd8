import { type RawBuilder, type SelectQueryBuilder, sql } from 'kysely';
import type { OpenOrClosed, Page, PageQuery } from '../../../contract/api/shapes.ts';
import type { Db } from './database.ts';

const DEFAULT_PAGE_SIZE = 20;

export async function countRows<DB, Table extends keyof DB>(
  db: Db,
  query: SelectQueryBuilder<DB, Table, unknown>,
): Promise<number> {
  const bare = query
    .clearSelect()
    .clearOrderBy()
    .select(sql`1`.as('one'));
  const { rows } = await sql<{ count: number }>`select count(*) from ${bare} as found`.execute(db);
  return rows[0]?.count ?? 0;
}

export async function readPage<DB, Table extends keyof DB, Row, Item>(
  db: Db,
  query: SelectQueryBuilder<DB, Table, Row>,
  { page = 1, pageSize = DEFAULT_PAGE_SIZE }: PageQuery,
  toItem: (row: Row) => Item,
): Promise<Page<Item>> {
  const offset = (page - 1) * pageSize;
  const rows = await query.limit(pageSize).offset(offset).execute();
  // A page that is not full is the last one, so the total is known without counting.
  const isLast = rows.length < pageSize && (rows.length > 0 || page === 1);
  const total = isLast ? offset + rows.length : await countRows(db, query);
  return { items: rows.map((row) => toItem(row)), total, page, pageSize };
}

export interface Slice {
  limit: number;
  offset: number;
}

/** Adds the total to each row. It is cheap for a query that must rank all its rows anyway. */
export const countedInPassing = sql<number>`count(*) over ()`.as('total');

/** A page in one statement, for a query that gives the total in each of its rows. */
export async function readCountedPage<Row extends { total: number }, Item>(
  read: (slice: Slice) => Promise<Row[]>,
  { page = 1, pageSize = DEFAULT_PAGE_SIZE }: PageQuery,
  toItem: (row: Row) => Item,
): Promise<Page<Item>> {
  const rows = await read({ limit: pageSize, offset: (page - 1) * pageSize });
  const isPastTheEnd = rows.length === 0 && page > 1;
  const [first] = isPastTheEnd ? await read({ limit: 1, offset: 0 }) : rows;
  return { items: rows.map((row) => toItem(row)), total: first?.total ?? 0, page, pageSize };
}

/**
 * The open rows of a table with `id` and `closed_at`, or its closed ones. Unless an order is given, the oldest open row
 * comes first, or the last that was closed.
 */
export function readQueue<DB, Table extends keyof DB, Row, Item>(
  db: Db,
  query: SelectQueryBuilder<DB, Table, Row>,
  { status = 'open', ...page }: OpenOrClosed,
  toItem: (row: Row) => Item,
  order?: RawBuilder<unknown>,
): Promise<Page<Item>> {
  const isOpen = status === 'open';
  const sorted = query
    .where(sql<boolean>`closed_at is ${sql.raw(isOpen ? 'null' : 'not null')}`)
    .orderBy(order ?? (isOpen ? sql`id` : sql`closed_at desc, id desc`));
  return readPage(db, sorted, page, toItem);
}

const BATCH_SIZE = 1000;

/** Every row, by id, in queries short enough that the embedded database can serve others between them. */
export async function readInBatches<DB, Table extends keyof DB, Row extends { id: number }, Item>(
  query: SelectQueryBuilder<DB, Table, Row>,
  toItem: (row: Row) => Item,
): Promise<Item[]> {
  const items: Item[] = [];
  for (let last: number | undefined = 0; last !== undefined;) {
    const rows: Row[] = await query
      .where(sql<boolean>`id > ${last}`)
      .orderBy(sql`id`)
      .limit(BATCH_SIZE)
      .execute();
    items.push(...rows.map((row) => toItem(row)));
    last = rows[BATCH_SIZE - 1]?.id;
  }
  return items;
}
