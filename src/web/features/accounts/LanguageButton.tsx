import { Globe } from 'lucide-react';
import { setLang, useLang } from '../../i18n/language.ts';
import { rereadEvenSettled } from '../../platform/queries.ts';
import { useShellTexts } from '../../shared/site/shell-texts.ts';
import { Button, type Look } from '../../ui/Button.tsx';

export function LanguageButton({ isShort, variant = 'quiet', className }: Look & { isShort?: boolean }) {
  const t = useShellTexts();
  const other = useLang() === 'ar' ? 'en' : 'ar';

  function switchLanguage(): void {
    setLang(other);
    // The server writes names and notifications in the reader's language.
    rereadEvenSettled();
  }
  return (
    <Button
      variant={variant}
      lang={other}
      icon={isShort ? undefined : Globe}
      className={className}
      onClick={switchLanguage}
    >
      {t(isShort ? 'otherLanguageShort' : 'otherLanguage')}
    </Button>
  );
}
