import type { ReactNode } from 'react';
import { paths } from '../../../../contract/rules/paths.ts';
import { isAbsent } from '../../../platform/api.ts';
import { useApi, usePaged } from '../../../platform/queries.ts';
import emptySearch from '../../../ui/art/empty-search.svg';
import { ButtonLink } from '../../../ui/Button.tsx';
import { Empty, Loaded, PagedList } from '../../../ui/States.tsx';
import { EmptyLog } from './EmptyLog.tsx';
import { HomeSummary } from './HomeSummary.tsx';
import { JobEntry } from './JobEntry.tsx';
import { OrderEntry } from './OrderEntry.tsx';
import { Spellings } from './Spellings.tsx';
import { useLogTexts } from './texts.ts';
import { UnsavedHome } from './UnsavedHome.tsx';

interface Props {
  homeKey: string;
  claimSheet: (requestId: number, close: () => void) => ReactNode;
}

/** One home's log. */
export function Log({ homeKey, claimSheet }: Props) {
  const t = useLogTexts();
  const params = { home: homeKey };
  const query = useApi('GET /api/homes/{home}', { params });
  const entries = usePaged('GET /api/homes/{home}/log', { params });
  if (isAbsent(query.error)) {
    const toAll = <ButtonLink to={paths.homeLog()}>{t('allHomes')}</ButtonLink>;
    return <Empty picture={emptySearch} title={t('noSuchHome')} action={toAll} />;
  }

  return (
    <Loaded query={query}>
      {(home) => (
        <>
          <div className="flex items-center gap-3 rounded-panel bg-sand-100 p-3">
            <HomeSummary home={home} />
          </div>
          {home.addressId === null && <UnsavedHome home={home} />}
          <PagedList query={entries} empty={<EmptyLog />}>
            {(entry) => (
              <li key={entry.id} className="flex flex-col gap-3 card p-3">
                {entry.job && (
                  <JobEntry job={entry.job} products={entry.products} address={home.address} claimSheet={claimSheet} />
                )}
                {entry.orderId && <OrderEntry {...entry} orderId={entry.orderId} address={home.address} />}
              </li>
            )}
          </PagedList>
          {home.spellings.length > 0 && <Spellings spellings={home.spellings} />}
          <ButtonLink variant="quiet" to={paths.homeLog()}>
            {t('allHomes')}
          </ButtonLink>
        </>
      )}
    </Loaded>
  );
}
