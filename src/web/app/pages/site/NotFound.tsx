import { paths } from '../../../../contract/rules/paths.ts';
import { useShellTexts } from '../../../shared/site/shell-texts.ts';
import emptySearch from '../../../ui/art/empty-search.svg';
import { ButtonLink } from '../../../ui/Button.tsx';
import { Arch } from '../../../ui/pictures/Arch.tsx';

export default function NotFound() {
  const t = useShellTexts();
  return (
    <div className="m-auto flex flex-col items-center gap-3 px-4 py-16 text-center">
      <title>{t('notFoundTitle')}</title>
      <Arch picture={emptySearch} className="h-32 w-28" />
      <h1 className="text-2xl">{t('notFoundTitle')}</h1>
      <p className="text-muted">{t('notFoundAdvice')}</p>
      <ButtonLink to={paths.home}>{t('goHome')}</ButtonLink>
    </div>
  );
}
