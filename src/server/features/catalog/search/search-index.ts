// Builds what search reads: a tsvector for each product, and the list of known words. The vector is built here, since
// PostgreSQL's parser and stemmer do not match «مفك» with its plural «مفكات».
import { sql } from 'kysely';
import { formsOf, isNumber, withoutArticle, wordsOf } from '../../../../contract/rules/words.ts';
import type { Scope } from '../../../platform/context.ts';
import type { ProductDetails } from '../tables.ts';

/** What each of a tsvector's four weights stands for. */
export const weights = { firstWord: 'A', word: 'B', stem: 'C', sku: 'D' } as const;

type Named = Pick<ProductDetails, 'sku' | 'nameAr' | 'nameEn' | 'brand'>;

export function searchVectorOf({ sku, nameAr, nameEn, brand }: Named): string {
  const lexemes = new Map<string, string>();
  function add(lexeme: string, weight: string): void {
    if (weight < (lexemes.get(lexeme) ?? 'Z')) lexemes.set(lexeme, weight);
  }

  for (const name of [nameAr, nameEn ?? '']) {
    for (const [index, word] of wordsOf(name).entries()) {
      for (const whole of [word, withoutArticle(word)]) add(whole, index === 0 ? weights.firstWord : weights.word);
      for (const form of formsOf(word)) add(form, weights.stem);
    }
  }
  for (const word of wordsOf(brand ?? '')) add(withoutArticle(word), weights.word);
  for (const word of wordsOf(sku)) add(word, weights.sku);
  // Words hold only letters, digits, dots and slashes, so quoting them is enough.
  return [...lexemes].map(([lexeme, weight]) => `'${lexeme}':1${weight}`).join(' ');
}

export async function learnWords({ db }: Scope, products: Named[]): Promise<void> {
  const words = products.flatMap(({ nameAr, nameEn, brand }) => wordsOf([nameAr, nameEn, brand].join(' ')));
  const distinct = new Set(words.filter((word) => !isNumber(word)).map(withoutArticle));
  // Sorted, so that two writers with the same new words cannot deadlock.
  await sql`insert into search_words select unnest(${[...distinct].toSorted()}::text[]) on conflict do nothing`.execute(
    db,
  );
}

/** Under some locales pg_trgm silently ignores Arabic. Returns the database's locale if it is one of them. */
export async function findBrokenLocale({ db }: Scope): Promise<string | undefined> {
  const { rows } = await sql<{ locale: string }>`
    select datctype as locale from pg_database
    where datname = current_database() and cardinality(show_trgm('شنيور')) = 0`.execute(db);
  return rows[0]?.locale;
}
