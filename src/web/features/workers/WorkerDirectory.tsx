import { LayoutGrid, X } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Service } from '../../../contract/api/trades/trades.ts';
import type { Worker } from '../../../contract/api/workers/workers.ts';
import type { City } from '../../../contract/rules/governorates.ts';
import { useCommonTexts } from '../../i18n/common.ts';
import { usePaged } from '../../platform/queries.ts';
import { useSearchParam } from '../../platform/search-params.ts';
import { DistrictField } from '../../shared/places/DistrictField.tsx';
import { artOf } from '../../shared/trades/trade-art.ts';
import emptySearch from '../../ui/art/empty-search.svg';
import { Button } from '../../ui/Button.tsx';
import { Choice, ChoiceGroup } from '../../ui/forms/Choice.tsx';
import { CityField } from '../../ui/forms/Field.tsx';
import { Empty, PagedList } from '../../ui/States.tsx';
import { workersCall } from './calls.ts';
import { useDirectoryPlace } from './directory-place.ts';
import { useWorkerTexts } from './texts.ts';
import { WorkerCard } from './WorkerCard.tsx';

export function WorkerDirectory({
  services,
  asideOf,
  actionOf,
  featured,
}: {
  services: Service[];
  asideOf: (worker: Worker) => ReactNode;
  actionOf?: (worker: Worker) => ReactNode;
  /** What goes above the list, for the same trade and place. */
  featured: (filter: { serviceId?: number; city?: City; districtId?: number }) => ReactNode;
}) {
  const t = useWorkerTexts();
  const common = useCommonTexts();
  const [slug, setSlug] = useSearchParam('service');
  const { city, districtId, isSettled, setCity, setDistrict, showEveryone } = useDirectoryPlace();
  const service = services.find((known) => known.slug === slug);
  const query = { serviceId: service?.id, city, districtId };
  const workers = usePaged(...workersCall(query), { enabled: isSettled });

  const showAll = (service ?? city ?? districtId) && <Button onClick={showEveryone}>{t('showAll')}</Button>;

  return (
    <>
      <ChoiceGroup
        label={t('trade')}
        isLabelHidden
        className="-m-1 auto-cols-[minmax(5.5rem,1fr)] grid-flow-col overflow-x-auto p-1 ltr:auto-cols-[minmax(7.25rem,1fr)]"
      >
        <Choice isTile name="service" checked={!service} onChange={() => setSlug('')}>
          <LayoutGrid size={44} className="p-1.5 text-petrol-700" />
          {common('all')}
        </Choice>
        {services.map((each) => (
          <Choice
            key={each.id}
            isTile
            name="service"
            checked={each === service}
            onChange={() => setSlug(each.slug)}
            ref={each === service ? bringIntoView : undefined}
          >
            <img src={artOf(each).picture} alt="" width={44} height={44} className="size-11 object-contain" />
            {each.name}
          </Choice>
        ))}
      </ChoiceGroup>
      <DistrictField
        label={t('whereAreYou')}
        value={districtId}
        city={city}
        onChange={({ id }) => setDistrict(id)}
        className="md:max-w-sm"
      />
      {isSettled && featured(query)}
      <div className="flex items-center justify-between gap-4">
        <h2 aria-live="polite">{workers.data && t('found', { count: workers.data.total })}</h2>
        {districtId ? (
          <Button variant="quiet" icon={X} onClick={() => setDistrict(null)}>
            {t('anyDistrict')}
          </Button>
        ) : (
          <CityField
            isLabelHidden
            emptyLabel={t('everywhere')}
            value={city ?? ''}
            onChange={({ target }) => setCity(target.value)}
            className="w-48"
          />
        )}
      </div>
      <PagedList
        query={workers}
        shape="h-54 rounded-card"
        className="grid grid-cols-1 gap-3 md:grid-cols-2 lg:grid-cols-3"
        empty={<Empty picture={emptySearch} title={t('noneFound')} action={showAll} />}
      >
        {(worker) => <WorkerCard key={worker.id} worker={worker} aside={asideOf(worker)} action={actionOf?.(worker)} />}
      </PagedList>
    </>
  );
}

function bringIntoView(chosen: HTMLElement | null): void {
  chosen?.scrollIntoView({ block: 'nearest', inline: 'center' });
}
