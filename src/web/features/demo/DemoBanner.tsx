import { Link } from 'react-router';
import { paths } from '../../../contract/rules/paths.ts';
import { useShellTexts } from '../../shared/site/shell-texts.ts';
import { useSite } from '../../shared/site/site.ts';

export function DemoBanner() {
  const t = useShellTexts();
  if (!useSite().data?.isDemo) return null;
  return (
    <aside
      aria-label={t('demoNotice')}
      className="bg-amber-100 px-4 text-center text-xs leading-7 text-amber-800 print:hidden"
    >
      {t('demoNotice')}{' '}
      <Link to={paths.demoInbox} className="font-bold underline">
        {t('demoInbox')}
      </Link>
    </aside>
  );
}
