import { ChevronRight } from 'lucide-react';
import { Link } from 'react-router';
import type { Home } from '../../../../contract/api/coming-back/homes.ts';
import { paths } from '../../../../contract/rules/paths.ts';
import { Section } from '../../../ui/Page.tsx';
import { Loaded } from '../../../ui/States.tsx';
import { useHomes } from '../api.ts';
import { RemindersLink } from '../Links.tsx';
import { EmptyLog } from './EmptyLog.tsx';
import { HomeSummary } from './HomeSummary.tsx';
import { useLogTexts } from './texts.ts';

export function HomeList() {
  const t = useLogTexts();
  return (
    <Loaded query={useHomes()}>
      {(homes) => {
        if (homes.length === 0) return <EmptyLog />;
        const others = homes.filter(({ addressId }) => addressId === null);
        return (
          <>
            <Homes homes={homes.filter(({ addressId }) => addressId !== null)} />
            {others.length > 0 && (
              <Section title={t('otherPlaces')}>
                <p className="-mt-2 text-sm text-muted">{t('otherPlacesAbout')}</p>
                <Homes homes={others} />
              </Section>
            )}
            <RemindersLink />
          </>
        );
      }}
    </Loaded>
  );
}

function Homes({ homes }: { homes: Home[] }) {
  return (
    <ul className="flex flex-col gap-3 empty:hidden">
      {homes.map((home) => (
        <li key={home.key}>
          <Link
            to={paths.homeLog(home.key)}
            className="flex items-center gap-3 card p-3 transition hover:brightness-97"
          >
            <HomeSummary home={home} />
            <ChevronRight size={20} className="mirrored" />
          </Link>
        </li>
      ))}
    </ul>
  );
}
