import { paths, withQuery } from '../../../../contract/rules/paths.ts';
import { FavouriteButton } from '../../../features/favourites/FavouriteButton.tsx';
import { PromotionShelf } from '../../../features/promotions/PromotionLists.tsx';
import { useWorkerTexts } from '../../../features/workers/texts.ts';
import { WorkerDirectory } from '../../../features/workers/WorkerDirectory.tsx';
import { useCommonTexts } from '../../../i18n/common.ts';
import { later } from '../../../platform/later.tsx';
import { useLogin } from '../../../platform/login.ts';
import { useSearchParam } from '../../../platform/search-params.ts';
import { useServices } from '../../../shared/trades/api.ts';
import { useDirectoryFilters } from '../../../shared/workers/directory-filters.ts';
import { ButtonLink } from '../../../ui/Button.tsx';
import { Page } from '../../../ui/Page.tsx';
import { Loaded } from '../../../ui/States.tsx';

const InviteButton = later(
  async () => (await import('../../../features/requests/projects/InviteToProject.tsx')).InviteButton,
);

/** With `?project=`, its customer chooses whom to invite to that project. */
export default function WorkerDirectoryPage() {
  const t = useWorkerTexts();
  const common = useCommonTexts();
  const filters = useDirectoryFilters();
  const login = useLogin();
  const [project] = useSearchParam('project');
  const projectId = login?.role === 'Customer' && Number(project);
  const canRequest = !projectId && (login?.role ?? 'Customer') === 'Customer';

  const request = canRequest && (
    <ButtonLink
      variant="main"
      to={withQuery(paths.newRequest, filters)}
      className="max-md:min-h-12 max-md:px-3 max-md:text-sm"
    >
      {common('requestWorker')}
    </ButtonLink>
  );

  return (
    <Page
      title={t('services')}
      subtitle={t('servicesLead')}
      back={projectId ? paths.request(projectId) : undefined}
      aside={request}
      width="wide"
    >
      <Loaded query={useServices()} failed={common('servicesFailed')}>
        {(services) => (
          <WorkerDirectory
            services={services}
            asideOf={(worker) => <FavouriteButton worker={worker} />}
            actionOf={(worker) => (projectId ? <InviteButton projectId={projectId} worker={worker} /> : null)}
            featured={(filter) => !projectId && <PromotionShelf filter={filter} />}
          />
        )}
      </Loaded>
    </Page>
  );
}
