import { type Bilingual, langs } from '../../contract/lang.ts';
import { i18n, useLang } from './language.ts';

/** Chosen by `count`. Arabic has six forms, and English two. */
interface Plural {
  ar: Record<'zero' | 'one' | 'two' | 'few' | 'many' | 'other', string>;
  en: Record<'one' | 'other', string>;
}

type Translate<Key> = (key: Key, values?: Record<string, string | number>) => string;

/**
 * Gives a feature's texts their hook. The texts travel in the chunk that imports them, so a route loads only its own,
 * and a text cannot exist in one language alone.
 */
export function defineTexts<Key extends string>(
  ns: string,
  texts: Record<Key, Bilingual | Plural>,
): () => Translate<Key> {
  for (const lang of langs) {
    const entries = Object.entries<Bilingual | Plural>(texts).flatMap(([key, { [lang]: text }]) =>
      typeof text === 'string'
        ? [[key, text]]
        : Object.entries(text).map(([form, wording]) => [`${key}_${form}`, wording]),
    );
    i18n.addResourceBundle(lang, ns, Object.fromEntries(entries));
  }

  return function useTexts() {
    const lng = useLang();
    return (key, values) => i18n.t(key, { ...values, ns, lng });
  };
}
