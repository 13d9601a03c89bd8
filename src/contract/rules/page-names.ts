/** The pages that a user agrees to by registering. */
export const legalPages = ['terms', 'conduct', 'privacy'] as const;

/** The pages whose text the operator writes. `paths.textPage` gives the path of each. */
export const pageNames = ['about', ...legalPages] as const;
export type PageName = (typeof pageNames)[number];

export const pageTitles = {
  about: { ar: 'من نحن', en: 'About us' },
  terms: { ar: 'الشروط والأحكام', en: 'Terms' },
  conduct: { ar: 'قواعد السلوك', en: 'Code of conduct' },
  privacy: { ar: 'سياسة الخصوصية', en: 'Privacy policy' },
};
