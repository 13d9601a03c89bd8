// A product's place in its family, as the cells of its row: `اللون: أزرق [#1e66d0] | الحجم: 3 لتر`.
import type { FamilyOption } from '../../../../../contract/api/catalog/families.ts';
import { cleanExact } from '../../../../../contract/rules/input.ts';
import { nameIn } from '../../../../../contract/rules/lang.ts';
import { limits } from '../../../../../contract/rules/limits.ts';
import { optionKey } from '../../../../../contract/rules/shop/variants.ts';
import { choicesOf } from '../../families/arrange.ts';
import type { Row } from '../row.ts';

/** What is undefined here keeps its stored value. */
export interface Named {
  nameAr: string;
  nameEn: string | undefined;
}

export interface GivenChoice {
  option: Named;
  value: Named & { swatch: string | undefined; rank: number | undefined };
}

export interface GivenFamily extends Named {
  choices: GivenChoice[];
}

const PAIR = /^([^:]+):(.+?)(?:\[(#[\da-f]{6})\])?$/i;

export function writeFamily(
  family: { nameAr: string; nameEn: string | null; options: FamilyOption[] } | undefined,
  optionValues: string[],
) {
  const choices = choicesOf(family?.options ?? [], optionValues);
  const cell = (write: (choice: (typeof choices)[number]) => string) => choices.map(write).join(' | ') || null;
  const hasEnglish = choices.some(({ option, value }) => option.nameEn ?? value.nameEn);
  return {
    family: family?.nameAr ?? null,
    familyEn: family?.nameEn ?? null,
    options: cell(
      ({ option, value }) => `${option.nameAr}: ${value.nameAr}${value.swatch ? ` [${value.swatch}]` : ''}`,
    ),
    optionsEn: hasEnglish ? cell(({ option, value }) => `${nameIn('en', option)}: ${nameIn('en', value)}`) : null,
    optionOrder: cell(({ rank }) => String(rank + 1)),
  };
}

/** Null takes the product out of its family, and undefined leaves it where it is. */
export function readFamily(row: Row): GivenFamily | null | undefined {
  const nameAr = row.clearable('family', (column) => row.name(column));
  if (nameAr === null) return null;
  const arabic = readPairs(row, 'options');
  if (!nameAr)
    return arabic && arabic.length > 0 && row.faults.length === 0 ? row.fail('familyNeeded', 'options') : undefined;
  if (arabic?.length === 0) return row.fail('optionsNeeded', 'family');

  const english = readPairs(row, 'optionsEn');
  const ranks = partsOf(row, 'optionOrder').map((part) => Number(cleanExact(part)));
  if (!arabic || !english) return undefined;
  if (english.length > 0 && english.length !== arabic.length) return row.fail('onePerOption', 'optionsEn');
  if (ranks.length > 0 && (ranks.length !== arabic.length || !ranks.every(Number.isFinite)))
    return row.fail('onePerOption', 'optionOrder');

  const choices = arabic.map(({ option, value, swatch }, position) => ({
    option: named(option, english[position]?.option),
    value: { ...named(value, english[position]?.value), swatch, rank: ranks[position] },
  }));
  return { nameAr, nameEn: row.name('familyEn'), choices };
}

/** An export writes the Arabic name where there is no English one. */
function named(nameAr: string, nameEn: string | undefined): Named {
  return { nameAr, nameEn: nameEn === nameAr ? undefined : nameEn };
}

function partsOf(row: Row, column: string): string[] {
  const parts = row.clearable(column, () => row.text(column))?.split('|') ?? [];
  return parts.map((part) => part.trim()).filter(Boolean);
}

function readPairs(row: Row, column: string) {
  const pairs = [];
  for (const part of partsOf(row, column)) {
    const [, left = '', right = '', swatch] = PAIR.exec(part) ?? [];
    const [option, value] = [row.name(column, left), row.name(column, right)];
    if (!option || !value) return row.fail('optionPairs', column, { max: limits.familyOptions });
    pairs.push({ option, value, swatch: swatch?.toLowerCase() });
  }
  const distinct = new Set(pairs.map(({ option }) => optionKey(option)));
  const isValid = distinct.size === pairs.length && pairs.length <= limits.familyOptions;
  return isValid ? pairs : row.fail('optionPairs', column, { max: limits.familyOptions });
}
