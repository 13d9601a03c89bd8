// Parses a file into product details, without touching the database.
import { setImmediate } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import type { AddedUnit } from '../../../../contract/api/catalog/units.ts';
import { latinDigits } from '../../../../contract/rules/input.ts';
import { fill, type Lang, type Values } from '../../../../contract/rules/lang.ts';
import { limits } from '../../../../contract/rules/limits.ts';
import { barcodeKey, skuKey } from '../../../../contract/rules/shop/product-input.ts';
import { Refusal } from '../../../platform/refusal.ts';
import { findHeader, type Format, type Header } from './columns.ts';
import type { Entry, Reader, Skip } from './entry.ts';
import { type ImportText, importTexts } from './import-texts.ts';
import { readOwnFormat } from './own-format.ts';
import { isBlankCell, Row, type Source } from './row.ts';
import { readTable } from './sheets/read-table.ts';
import type { Cell, Rows } from './sheets/table.ts';
import { readShopify } from './shopify.ts';
import { readWooCommerce } from './woocommerce.ts';

export interface RowNote {
  row: number;
  message: string;
}

export type Item = Entry & { row: number; sku: string };

export interface Catalogue {
  format: Format;
  /** One for each SKU. */
  items: Item[];
  problems: RowNote[];
  skipped: RowNote[];
  /** Cells of the items' rows that were not read. */
  leftOut: RowNote[];
  notes: string[];
}

const readers: Record<Format, Reader> = { taamol: readOwnFormat, woocommerce: readWooCommerce, shopify: readShopify };

const ROWS_A_TURN = 250;

/** Visits each value, and lets the event loop run other work after every few. */
async function inTurns<Value>(values: Value[], visit: (value: Value, index: number) => void): Promise<void> {
  for (const [index, value] of values.entries()) {
    visit(value, index);
    if (index % ROWS_A_TURN === ROWS_A_TURN - 1) await setImmediate();
  }
}

export async function readCatalogue(content: Uint8Array, lang: Lang, addedUnits: AddedUnit[] = []): Promise<Catalogue> {
  if (content.length > limits.catalogueBytes) throw new Refusal('import.tooLarge');
  const { header, rows: cells } = await readTable(content, findHeader);
  const say = (kind: ImportText, values: Values = {}) => fill(importTexts[kind][lang], values);

  const rows = await toRows({ header, lang, addedUnits, hasDecimalCommas: false }, cells);
  const read = readers[header.format](rows);
  const firsts = new Map<string, { row: Row; entry: Entry & { sku: string }; hasConflict?: true }>();
  const skipped: RowNote[] = [];

  await inTurns(rows, (row) => {
    // This row's cells have shifted, so any further fault in it would only mislead.
    if (row.faults.length > 0) return;
    const entry: Entry | Skip = row.isTotal() ? { skip: 'total' } : read(row);
    if ('skip' in entry) return void skipped.push({ row: row.number, message: say(entry.skip, entry.values) });
    const { sku } = entry;
    if (sku === undefined) return;

    const first = firsts.get(skuKey(sku));
    if (!first) firsts.set(skuKey(sku), { row, entry: { ...entry, sku } });
    else if (!isDeepStrictEqual(first.entry, { ...entry, sku: first.entry.sku })) {
      // Both rows fail, since choosing either would be a guess.
      row.fail('conflict', [], { sku, row: first.row.number });
      if (!first.hasConflict) first.row.fail('conflict', [], { sku, row: row.number });
      first.hasConflict = true;
    } else if (row.faults.length === 0) {
      skipped.push({ row: row.number, message: say('repeated', { row: first.row.number }) });
    }
  });

  await dropSharedBarcodes([...firsts.values()]);

  const places = new Set(header.places.values());
  const ignored = header.labels.filter((label, place) => label !== '' && !places.has(place));
  const ownNotes =
    ignored.length > 0 ? [say('ignoredColumns', { columns: ignored.join(lang === 'ar' ? '، ' : ', ') })] : [];

  const items: Item[] = [];
  const leftOut: RowNote[] = [];
  await inTurns([...firsts.values()], ({ row, entry }) => {
    if (row.faults.length > 0) return;
    items.push({ ...entry, row: row.number });
    leftOut.push(...row.leftOut.map((message) => ({ row: row.number, message })));
  });
  return {
    format: header.format,
    items,
    problems: rows
      .filter(({ faults }) => faults.length > 0)
      .map(({ number, faults }) => ({ row: number, message: faults.join('\n') })),
    skipped,
    leftOut,
    notes: header.format === 'taamol' ? ownNotes : [say('noPictures')],
  };
}

/** No row keeps a barcode that another has too, since choosing one of them would be a guess. */
async function dropSharedBarcodes(products: { row: Row; entry: Entry }[]): Promise<void> {
  type Product = (typeof products)[number];
  function drop({ row, entry }: Product, other: Product): void {
    if (entry.barcode) entry.barcode = row.aside(() => row.fail('sharedBarcode', 'barcode', { row: other.row.number }));
  }

  const firsts = new Map<string, Product>();
  await inTurns(products, (product) => {
    const { barcode } = product.entry;
    if (!barcode) return;
    const first = firsts.get(barcodeKey(barcode));
    if (!first) return void firsts.set(barcodeKey(barcode), product);
    drop(first, product);
    drop(product, first);
  });
}

/** The columns whose cells show whether a file writes its decimals with a comma. */
const DECIMAL_COLUMNS = /price(?!s$)|^(purchaseCost|stock|minQuantity|step|weight)$/i;

/** Skips empty rows, and repeats of the header, which occur in lists that were pasted together. */
async function toRows(source: Source, table: Rows): Promise<Row[]> {
  const { header } = source;
  const decimalPlaces = [...header.places].flatMap(([column, place]) => (DECIMAL_COLUMNS.test(column) ? place : []));
  const width = header.labels.findLastIndex((label) => label !== '') + 1;
  const isHeader = (cells: Cell[]) =>
    header.labels.every((label, place) => label === String(cells[place] ?? '').trim());

  const rows: Row[] = [];
  await inTurns(table, (cells, index) => {
    if (index <= header.index || cells.every(isBlankCell) || isHeader(cells)) return;
    if (rows.length === limits.catalogueRows) throw new Refusal('import.tooManyRows');
    const row = new Row(source, index + 1, cells);
    // Even an empty extra cell can mean that an unquoted 1,250 has shifted the cells after it.
    if (cells.length > header.labels.length && !isPadded(table, header, cells, width)) row.fail('extraCells');
    source.hasDecimalCommas ||= decimalPlaces.some((place) =>
      /\d[,،]\d\d?(?!\d)|^0[,،]\d/.test(latinDigits(String(cells[place]))),
    );
    rows.push(row);
  });
  return rows;
}

/** Some programs end every row but the header with a delimiter. */
function isPadded(table: Rows, header: Header, cells: Cell[], width: number): boolean {
  const nearby = table.slice(header.index + 1, header.index + 20).filter((row) => row.length >= width);
  return cells.slice(width).every(isBlankCell) && nearby.every((row) => row.length >= cells.length);
}
