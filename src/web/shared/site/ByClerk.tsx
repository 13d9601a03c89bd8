import { defineTexts } from '../../i18n/define-texts.ts';

const useTexts = defineTexts({
  byClerk: { ar: 'سجّلها {{name}} من الإدارة', en: 'Recorded by {{name}}, of our staff' },
});

/** For a line of a timeline. `name` is null unless a member of staff acted. */
export function ByClerk({ name }: { name: string | null }) {
  const t = useTexts();
  return name && <span className="block text-sm text-muted">{t('byClerk', { name: `\u2068${name}\u2069` })}</span>;
}
