export const langs = ['ar', 'en'] as const;
export type Lang = (typeof langs)[number];
export type Bilingual = Record<Lang, string>;

/** Latin digits in both languages: they are what Egyptian price tags and phone keypads show. */
export const locales: Bilingual = { ar: 'ar-EG-u-nu-latn', en: 'en-GB' };

export function nameIn(lang: Lang, named: { nameAr: string; nameEn: string | null }): string {
  return lang === 'ar' ? named.nameAr : (named.nameEn ?? named.nameAr);
}

export type Values = Record<string, string | number | undefined>;

/** Puts values in a text's `{gaps}`. */
export function fill(text: string, values: Values): string {
  return text.replace(/\{(\w+)\}/g, (_, name: string) => String(values[name] ?? ''));
}
