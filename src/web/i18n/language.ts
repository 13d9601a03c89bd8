import { createInstance } from 'i18next';
import { useTranslation } from 'react-i18next';
import type { Lang } from '../../contract/lang.ts';

export const LANG_KEY = 'lang';

export const i18n = createInstance();

i18n.on('languageChanged', (lang) => {
  document.documentElement.lang = lang;
  document.documentElement.dir = lang === 'ar' ? 'rtl' : 'ltr';
});

void i18n.init({
  lng: localStorage.getItem(LANG_KEY) === 'en' ? 'en' : 'ar',
  resources: {},
  initAsync: false,
  keySeparator: false,
  nsSeparator: false,
  // React escapes.
  interpolation: { escapeValue: false },
});
localStorage.setItem(LANG_KEY, i18n.language);

export function currentLang(): Lang {
  return i18n.language === 'en' ? 'en' : 'ar';
}

export function useLang(): Lang {
  useTranslation(undefined, { i18n, useSuspense: false });
  return currentLang();
}

export async function setLang(lang: Lang): Promise<void> {
  localStorage.setItem(LANG_KEY, lang);
  await i18n.changeLanguage(lang);
}
