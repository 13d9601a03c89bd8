// Turns what was typed into a condition on products, and a score to sort them by.
import { type RawBuilder, sql } from 'kysely';
import { barcodeKey, skuKey } from '../../../../contract/rules/shop/product-input.ts';
import { formsOf, isNumber, withoutArticle, wordsOf } from '../../../../contract/rules/words.ts';
import type { Scope } from '../../../platform/context.ts';
import { weights } from './search-index.ts';
import type { Meaning, Phrase, Thesaurus } from './thesaurus.ts';
import { guessWord } from './typos.ts';
import { loadVocabulary, type Vocabulary } from './vocabulary.ts';

export interface Search {
  matches: RawBuilder<boolean>;
  score: RawBuilder<number>;
}

/** A word of the query, or a phrase that the thesaurus knows. */
interface Term extends Meaning {
  typed: Phrase;
  /** The last word may be half typed. */
  isLast: boolean;
  /** Spelling corrections, for a word that the shop does not know. */
  guesses: Phrase[];
}

const MOST_WORDS = 8;
const FILLERS = new Set(wordsOf('في من على مع و او ال بتاع بتاعة عايز عايزة سعر اسعار price a an and for of the with'));

const inName = weights.firstWord + weights.word;

// Pieces of a tsquery. `where` lists the weights to search in. A star in it also matches the start of a word.
const anyOf = (queries: string[]) => queries.map((query) => `(${query})`).join(' | ');
const whole = (phrase: Phrase, where: string) => phrase.map((word) => `'${withoutArticle(word)}':${where}`).join(' & ');
const inAnyForm = (phrase: Phrase, where = inName + weights.stem) =>
  phrase.map((word) => `(${anyOf(formsOf(word).map((form) => `'${form}':${where}`))})`).join(' & ');
const leading = (phrase: Phrase) => `${whole(phrase.slice(0, 1), weights.firstWord)} & ${inAnyForm(phrase)}`;

/** The ways in which a product can match a term, as tsqueries with their scores, best first. */
function waysOf({ typed, guesses, synonyms, related, isLast }: Term): [query: string, score: number][] {
  const ways: [string, number][] = [
    [leading(typed), 100],
    [whole(typed, inName), 90],
    [inAnyForm(typed), 80],
    [anyOf(guesses.map(leading)), 75],
    [anyOf(synonyms.map(leading)), 70],
    [anyOf(synonyms.map((phrase) => inAnyForm(phrase))), 60],
    [anyOf(related.map((phrase) => inAnyForm(phrase))), 50],
    [isLast ? whole(typed, `*${weights.firstWord}`) : '', 40],
    [whole(typed, isLast ? '*' : weights.sku), 30],
  ];
  return ways.filter(([query]) => query !== '');
}

function termsOf(text: string, thesaurus: Thesaurus): Term[] {
  const all = wordsOf(text);
  const meaningful = all.filter((word) => !FILLERS.has(word));
  const words = (meaningful.length > 0 ? meaningful : all).slice(0, MOST_WORDS);

  const terms: Term[] = [];
  while (words.length > 0) {
    const meaning = thesaurus.lookUp(words);
    terms.push({ ...meaning, typed: words.splice(0, meaning.length), isLast: words.length === 0, guesses: [] });
  }
  return terms;
}

/**
 * The categories that a term names. Their products match it too, so that «سباكة» (plumbing) finds plumbing supplies.
 */
function categoriesNamed({ typed, synonyms }: Term, categories: Vocabulary['categories']): number[] {
  const phrases = [typed, ...synonyms].map((phrase) => phrase.map(formsOf));
  const isIn = (known: Set<string>) => (phrase: string[][]) =>
    phrase.every((forms) => forms.some((form) => known.has(form)));
  return categories.filter(({ forms }) => phrases.some(isIn(forms))).map(({ id }) => id);
}

function compile(text: string, terms: Term[], categories: Vocabulary['categories'], isPartial = false): Search {
  const has = (query: string) => sql`products.search @@ ${query}::tsquery`;
  const isCode = sql`(products.sku_key = ${skuKey(text)} or products.barcode_key = ${barcodeKey(text)})`;

  // In a partial match, a number alone is not enough to match a product.
  const needed = isPartial ? terms.filter(({ typed }) => !typed.every(isNumber)) : terms;
  const conditions = needed.map((term) => {
    const byName = has(anyOf(waysOf(term).map(([query]) => query)));
    const ids = categoriesNamed(term, categories);
    return ids.length > 0 ? sql`(${byName} or products.category_id = any(${ids}::integer[]))` : byName;
  });
  const scores = terms.map((term) => {
    const cases = waysOf(term).map(([query, score]) => sql`when ${has(query)} then ${sql.lit(score)}`);
    return sql`case ${sql.join(cases, sql` `)} else 0 end`;
  });

  return {
    matches: sql`(${isCode} or (${conditions.length > 0 ? sql.join(conditions, isPartial ? sql` or ` : sql` and `) : sql`false`}))`,
    score: sql`(${sql.join([sql`case when ${isCode} then 1000 else 0 end`, ...scores], sql` + `)})`,
  };
}

/**
 * Calls `find` up to three times, until something matches: with all the words as typed, then with unknown words
 * corrected, then with any one of the words.
 */
export async function searchFor<Found extends { total: number }>(
  scope: Scope,
  text: string,
  find: (search: Search) => Promise<Found>,
): Promise<Found & { isPartial?: true }> {
  const { thesaurus, categories } = await loadVocabulary(scope);
  const terms = termsOf(text, thesaurus);

  const found = await find(compile(text, terms, categories));
  if (found.total > 0) return found;

  const otherWords = [...thesaurus.words, ...categories.flatMap(({ words }) => words.map(withoutArticle))];
  for (const term of terms.filter(({ synonyms }) => synonyms.length === 0)) {
    for (const guess of await guessWord(scope, otherWords, term.typed.join(''))) {
      const { synonyms, related } = thesaurus.lookUp([guess]);
      term.guesses.push([guess]);
      term.synonyms.push([guess], ...synonyms);
      term.related.push(...related);
    }
  }
  const guessed = terms.some(({ guesses }) => guesses.length > 0)
    ? await find(compile(text, terms, categories))
    : found;
  if (guessed.total > 0 || terms.length < 2) return guessed;
  return { ...(await find(compile(text, terms, categories, true))), isPartial: true };
}
