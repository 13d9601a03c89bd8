// One row of a file, read cell by cell. A cell that cannot be read with certainty adds a fault and returns undefined.
import type { AddedUnit } from '../../../../contract/api/catalog/units.ts';
import * as field from '../../../../contract/api/fields.ts';
import { cleanLine, cleanText, foldName } from '../../../../contract/rules/input.ts';
import { fill, type Lang, type Values } from '../../../../contract/rules/lang.ts';
import { limits } from '../../../../contract/rules/limits.ts';
import { isProductPrice, withoutCurrency } from '../../../../contract/rules/money.ts';
import { cleanSku, findUnit, parseFlag } from '../../../../contract/rules/shop/product-input.ts';
import { DISCOUNT_DECIMALS, type Unit, units } from '../../../../contract/rules/shop/product-rules.ts';
import { hasThreeDecimalsAtMost } from '../../../../contract/rules/shop/quantity.ts';
import { findAddedUnit } from '../units/units.ts';
import type { Header } from './columns.ts';
import { type ImportText, importTexts } from './import-texts.ts';
import { type NumberKind, readNumber } from './read-number.ts';
import type { Cell } from './sheets/table.ts';

export interface Source {
  header: Header;
  lang: Lang;
  addedUnits: AddedUnit[];
  /** Whether any price or measure in the file is written like `12,50`. */
  hasDecimalCommas: boolean;
}

const SHOWN_LENGTH = 40;
const NOTHING = /^(-+|–|—|n\/?a|null)?$/i;
const NONE = /^(none|بدون|بلا|لايوجد|مفيش)$/;
const ZERO = /^0([.,٫]0*)?$/;
const SCIENTIFIC = /^\d([.,]\d+)?e\+\d+$/i;
const TOTAL = /^((grand|sub)?totals?|sum|(ال)?(اجمالي|مجموع))$/;
const EXCEL_ERROR = /^#(N\/A|REF!|VALUE!|DIV\/0!|NAME\?|NUM!|#+)$/;
const GRAMS_IN: [names: RegExp, grams: number][] = [
  [/^(g|gm|grams?|جم|جرام|غرام)$/i, 1],
  [/^(kgs?|kilos?|kilograms?|ك|كج|كجم|كغ|كيلو|كيلوجرام)$/i, 1000],
  [/^(t|tons?|tonnes?|طن)$/i, 1_000_000],
];

/** People keep Excel from dropping zeros by writing ="007" or '007. */
const unquoted = (typed: string) => typed.replace(/^="(.*)"$|^'(.+)$/, '$1$2');

function textOf(cell: Cell | undefined): string {
  if (cell instanceof Date) return Number.isNaN(cell.getTime()) ? '#VALUE!' : cell.toISOString().slice(0, 10);
  // Fifteen digits, as Excel shows: a computed 19.99 is stored as 19.989999999999998.
  return typeof cell === 'number' ? String(Number(cell.toPrecision(15))) : cleanText(String(cell ?? ''));
}

export function isBlankCell(cell: Cell): boolean {
  return cell === null || cell === '' || textOf(cell) === '';
}

/** A column is given by its name, or by its names in different versions of a format. */
type Column = string | string[];

export class Row {
  readonly number: number;
  readonly faults: string[] = [];
  /** Faults that cost the row only a detail. */
  readonly leftOut: string[] = [];
  readonly #cells: Cell[];
  readonly #source: Source;

  constructor(source: Source, number: number, cells: Cell[]) {
    this.number = number;
    this.#cells = cells;
    this.#source = source;
  }

  #placeOf(column: Column): number {
    const { places } = this.#source.header;
    return typeof column === 'string'
      ? (places.get(column) ?? -1)
      : Math.max(...column.map((name) => places.get(name) ?? -1));
  }

  cell(column: Column): Cell | undefined {
    return this.#cells[this.#placeOf(column)];
  }

  has(column: Column): boolean {
    return this.#placeOf(column) >= 0;
  }

  /** The cell as it is, with no checks. */
  raw(column: Column): string {
    return textOf(this.cell(column));
  }

  fail(kind: ImportText, column: Column = [], values: Values = {}): undefined {
    const { header, lang } = this.#source;
    const value = cleanLine(this.raw(column).slice(0, SHOWN_LENGTH));
    const label = header.labels[this.#placeOf(column)] ?? '';
    // In an Arabic sentence, a Latin header would otherwise swap places with the value after it.
    const shown = lang === 'ar' && /[a-z]/i.test(label) ? `\u2068${label}\u2069` : label;
    this.faults.push(fill(importTexts[kind][lang], { column: shown, value, ...values }));
    return undefined;
  }

  text(column: Column, max: number = limits.textLength, typed = this.raw(column)): string | undefined {
    if (typed === '') return undefined;
    if (this.cell(column) instanceof Date || EXCEL_ERROR.test(typed)) return this.fail('mangled', column);
    if (/\uFFFD|^[^\p{L}]*\?{3}/u.test(typed)) return this.fail('lostLetters', column);
    return typed.length > max ? this.fail('tooLong', column, { max }) : typed;
  }

  name(column: Column, typed = this.raw(column)): string | undefined {
    return this.text(column, limits.nameLength, cleanLine(typed));
  }

  sku(column: Column): string | undefined {
    const sku = cleanSku(unquoted(this.raw(column)));
    return SCIENTIFIC.test(sku) ? this.fail('mangled', column) : this.text(column, limits.skuLength, sku);
  }

  barcode(column: Column): string | undefined {
    const typed = unquoted(this.raw(column));
    // Stock programs write zeros for a product that has none.
    if (/^0+$/.test(typed)) return undefined;
    // Excel keeps only the first 15 digits of a number.
    const hasLostDigits = typeof this.cell(column) === 'number' && typed.length > 15;
    if (hasLostDigits || SCIENTIFIC.test(typed) || this.cell(column) instanceof Date)
      return this.fail('mangled', column);
    return field.barcode.safeParse(typed.replace(/\.0+$/, '')).data ?? this.fail('barcode', column);
  }

  /** For a detail that a product can do without. A blank cell keeps it, and the word "none" removes it. */
  clearable<Name extends string, Value>(column: Name, read: (column: Name) => Value): Value | null | undefined {
    const typed = this.raw(column);
    if (NOTHING.test(typed)) return undefined;
    return NONE.test(foldName(typed)) ? null : read(column);
  }

  /** For a column of `sideColumns`: a cell that cannot be read is left out, and the rest of the row is imported. */
  aside<Value>(read: () => Value): Value {
    const known = this.faults.length;
    const value = read();
    this.leftOut.push(...this.faults.splice(known));
    return value;
  }

  /** `strip` removes any text that is allowed beside the number, such as its currency. `part` is a part of the cell. */
  #number(column: Column, kind: NumberKind, strip: (text: string) => string, part?: string): number | undefined {
    const cell = part ?? this.cell(column);
    if (typeof cell === 'number') return Number(textOf(cell));
    if (cell instanceof Date) return this.fail('mangled', column);
    const raw = textOf(cell);
    if (NOTHING.test(raw)) return undefined;

    const read = readNumber(strip(cleanLine(raw)), kind, this.#source.hasDecimalCommas);
    if (read === null) return this.fail('notNumber', column);
    return typeof read === 'number' ? read : this.fail('ambiguousNumber', column, read);
  }

  /** In pounds. */
  price(column: Column, part?: string): number | undefined {
    const pounds = this.#number(column, 'plain', withoutCurrency, part);
    if (pounds === undefined || isProductPrice(pounds)) return pounds;
    return this.fail('price', column, { max: limits.productMaxPounds.toLocaleString('en') });
  }

  /** Stock programs write 0 for a cost that they do not know. */
  cost(column: Column): number | undefined {
    return ZERO.test(withoutCurrency(this.raw(column))) ? undefined : this.price(column);
  }

  /** A required price, for formats in which a row without one would lose its discount. */
  neededPrice(column: Column): number | undefined {
    return NOTHING.test(this.raw(column)) ? this.fail('missing', column) : this.price(column);
  }

  /**
   * Whether this is a totals row: it starts with a word like «Total», and the rest is only numbers. The word alone is
   * not enough, since Total is also a brand of tools.
   */
  isTotal(): boolean {
    const first = this.#cells.findIndex((cell) => !isBlankCell(cell));
    return (
      TOTAL.test(foldName(textOf(this.#cells[first]))) &&
      this.#cells.slice(first + 1).every((cell) => !/\p{L}/u.test(withoutCurrency(textOf(cell))))
    );
  }

  #withoutUnit = (text: string) =>
    text.replace(/(?<=[\d٠-٩۰-۹]) ?(\p{L}.*)$/u, (all, word: string) => (this.#findUnit(word) ? '' : all));

  #findUnit(typed: string): { unit: Unit; unitId: number | null } | undefined {
    const added = findAddedUnit(this.#source.addedUnits, typed);
    const unit = added ? 'piece' : findUnit(typed);
    return unit && { unit, unitId: added?.id ?? null };
  }

  count(column: Column, min: number, max: number): number | undefined {
    const count = this.#number(column, 'plain', this.#withoutUnit);
    if (count === undefined || (Number.isInteger(count) && count >= min && count <= max)) return count;
    return this.fail('count', column, { min, max: max.toLocaleString('en') });
  }

  /** It may have decimals. Whether it suits the product's step is checked later. */
  quantity(column: Column, min: number, max: number, part?: string): number | undefined {
    return this.#within(column, this.#number(column, 'quantity', this.#withoutUnit, part), min, max);
  }

  measure(column: Column, max: number): number | undefined {
    return this.#within(column, this.#number(column, 'measure', this.#withoutUnit), 0.001, max);
  }

  /** In kilograms, unless the cell names grams or tonnes. A weight of 0 is one that nobody has filled in. */
  weight(column: Column): number | undefined {
    const [, word = ''] = /(\p{L}+)\.?$/u.exec(this.raw(column)) ?? [];
    const grams = word === '' ? 1000 : GRAMS_IN.find(([names]) => names.test(word))?.[1];
    if (grams === undefined) return this.fail('notNumber', column);
    const amount = this.#number(column, 'measure', (text) => text.replace(/\p{L}+\.?$/u, ''));
    return amount
      ? this.#within(column, Number(textOf((amount * grams) / 1000)), 0.001, limits.unitWeightKg)
      : undefined;
  }

  #within(column: Column, value: number | undefined, min: number, max: number): number | undefined {
    if (value === undefined || (value >= min && value <= max && hasThreeDecimalsAtMost(value))) return value;
    return this.fail('quantity', column, { min, max: max.toLocaleString('en') });
  }

  discount(column: Column): number | undefined {
    const percent = this.#number(column, 'plain', (text) => text.replace(/[%٪]/, ''));
    if (percent === undefined) return undefined;
    if (percent < 0 || percent >= 100) return this.fail('discount', column);
    // Excel stores the 10% that it shows as 0.1.
    if (percent > 0 && percent < 1 && !/[%٪]/.test(this.raw(column))) {
      return this.fail('ambiguousDiscount', column, { large: textOf(percent * 100) });
    }
    return Number(percent.toFixed(DISCOUNT_DECIMALS));
  }

  /** One of ours, or one that the admin has added. */
  unit(column: Column): { unit: Unit; unitId: number | null } | undefined {
    const typed = this.raw(column);
    if (NOTHING.test(typed)) return undefined;
    const { lang, addedUnits } = this.#source;
    const known = () => [...Object.values(units).map((unit) => unit[lang]), ...addedUnits.map(({ name }) => name)];
    return this.#findUnit(typed) ?? this.fail('unit', column, { units: known().join(lang === 'ar' ? '، ' : ', ') });
  }

  flag(column: Column): boolean | undefined {
    const typed = this.raw(column);
    return NOTHING.test(typed) ? undefined : (parseFlag(typed) ?? this.fail('flag', column));
  }
}
