import type { Bilingual, Lang } from '../../contract/rules/lang.ts';

/** A text whose form is chosen by the value `count`. Arabic has six forms, and English two. */
interface Plural {
  ar: Record<Intl.LDMLPluralRule, string>;
  en: Record<'one' | 'other', string>;
}

export type Text = Bilingual | Plural;
export type Values = Record<string, string | number>;

const plurals: Partial<Record<Lang, Intl.PluralRules>> = {};
const formOf = (count: number, lang: Lang) => (plurals[lang] ??= new Intl.PluralRules(lang)).select(count);

/** Fills each `{{name}}` in one pass, so a value that looks like a placeholder stays as it is. */
export function wordingOf(text: Text, lang: Lang, values: Values = {}): string {
  const forms: string | (Partial<Plural['ar']> & { other: string }) = text[lang];
  const form = typeof forms === 'string' ? forms : (forms[formOf(Number(values.count), lang)] ?? forms.other);
  return form.replace(/\{\{(\w+)\}\}/g, (_, name: string) => String(values[name] ?? ''));
}
