import { sql } from 'kysely';
import type { Scope } from '../../../platform/context.ts';
import { formsOf, isNumber, withoutArticle } from './words.ts';

const ARABIC = 'ابتثجحخدذرزسشصضطظعغفقكلمنهويء';
const LATIN = 'abcdefghijklmnopqrstuvwxyz';
const SHORTEST = 3;
const LEAST_SIMILARITY = 0.45;
const MOST_GUESSES = 8;

/** With one letter dropped, added or changed, or two swapped. Trigrams miss most of these in a word as short as «لمبة». */
function oneSlipAway(word: string): string[] {
  const letters = (/^[a-z]/.test(word) ? LATIN : ARABIC).split('');
  return Array.from({ length: word.length + 1 }, (_, at) => {
    const [head, tail] = [word.slice(0, at), word.slice(at)];
    return [
      head + tail.slice(1),
      head + tail.slice(1, 2) + tail.slice(0, 1) + tail.slice(2),
      ...letters.flatMap((letter) => [head + letter + tail, head + letter + tail.slice(1)]),
    ];
  }).flat();
}

/** What may have been meant by a word that the shop does not know. Nothing for a word that it does: «سلك» is never «سلم». */
export async function guessWord({ db }: Scope, otherWords: string[], typed: string): Promise<string[]> {
  const word = withoutArticle(typed);
  if (isNumber(word) || word.length < SHORTEST) return [];

  const forms = formsOf(typed);
  const slips = new Set([...oneSlipAway(word), ...(word === typed ? [] : oneSlipAway(typed))]);
  const { rows } = await sql<{ word: string }>`
    select word from search_words
    where word = any(${[...forms, ...slips]}::text[])
      or (word % ${word} and word_similarity(${word}, word) >= ${LEAST_SIMILARITY})
    order by similarity(${word}, word) desc, word`.execute(db);

  const likeWords = rows.map((row) => row.word);
  const candidates = [...likeWords, ...otherWords];
  if (candidates.some((candidate) => forms.includes(candidate))) return [];

  // A synonym or a category that is still being typed is in no product's name, so only here can it be finished.
  const near = candidates.filter((candidate) => slips.has(candidate) || candidate.startsWith(word));
  return [...new Set(near.length > 0 ? near : likeWords)].slice(0, MOST_GUESSES);
}
