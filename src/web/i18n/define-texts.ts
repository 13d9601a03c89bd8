import { useLang } from './language.ts';
import { type Text, type Values, wordingOf } from './wording.ts';

/**
 * Gives a feature's texts their hook. The texts travel in the chunk that imports them, so a route loads only its own,
 * and a text cannot exist in one language alone.
 */
export function defineTexts<Key extends string>(texts: Record<Key, Text>): () => (key: Key, values?: Values) => string {
  return function useTexts() {
    const lang = useLang();
    return (key, values) => wordingOf(texts[key], lang, values);
  };
}
