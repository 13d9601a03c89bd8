import { useShellTexts } from '../../i18n/shell.ts';
import emptySearch from '../../ui/art/empty-search.svg';
import { Arch } from '../../ui/Art.tsx';
import { ButtonLink } from '../../ui/Button.tsx';

export default function NotFound() {
  const t = useShellTexts();
  return (
    <div className="m-auto flex flex-col items-center gap-3 px-4 py-16 text-center">
      <title>{t('notFoundTitle')}</title>
      <Arch picture={emptySearch} className="h-32 w-28" />
      <h1 className="text-2xl">{t('notFoundTitle')}</h1>
      <p className="text-muted">{t('notFoundAdvice')}</p>
      <ButtonLink to="/">{t('goHome')}</ButtonLink>
    </div>
  );
}
