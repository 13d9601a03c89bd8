import { paths } from '../../../../contract/rules/paths.ts';
import { FavouriteButton } from '../../../features/favourites/FavouriteButton.tsx';
import { FavouriteWorkers } from '../../../features/favourites/FavouriteWorkers.tsx';
import { WorkerCard } from '../../../features/workers/WorkerCard.tsx';
import { useShellTexts } from '../../../shared/site/shell-texts.ts';
import { Page } from '../../../ui/Page.tsx';

export function FavouriteCards() {
  return (
    <FavouriteWorkers>
      {(worker) => <WorkerCard key={worker.id} worker={worker} aside={<FavouriteButton worker={worker} />} />}
    </FavouriteWorkers>
  );
}

export default function FavouriteWorkersPage() {
  const t = useShellTexts();
  return (
    <Page title={t('favouriteWorkers')} back={paths.home} width="roomy">
      <FavouriteCards />
    </Page>
  );
}
