import type { Lang } from '../../contract/rules/lang.ts';
import { createSignal } from '../ui/signal.ts';

export const LANG_KEY = 'lang';

const current = createSignal<Lang>(localStorage.getItem(LANG_KEY) === 'en' ? 'en' : 'ar');

export const { get: currentLang, useValue: useLang } = current;

export function setLang(lang: Lang): void {
  localStorage.setItem(LANG_KEY, lang);
  document.documentElement.lang = lang;
  document.documentElement.dir = lang === 'ar' ? 'rtl' : 'ltr';
  current.set(lang);
}

setLang(currentLang());
