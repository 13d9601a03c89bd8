import type { ManagedPhoto } from '../../../../contract/api/portfolios/portfolios.ts';
import { limits } from '../../../../contract/rules/limits.ts';
import { paths } from '../../../../contract/rules/paths.ts';
import { useFormat } from '../../../i18n/format.ts';
import { useLogin } from '../../../platform/login.ts';
import { usePaged } from '../../../platform/queries.ts';
import { useServiceOf } from '../../../shared/trades/api.ts';
import { TradeIcon } from '../../../shared/trades/TradeIcon.tsx';
import { ReadAloud } from '../../../shared/voice/ReadAloud.tsx';
import { ButtonLink } from '../../../ui/Button.tsx';
import { LinkRow } from '../../../ui/LinkRow.tsx';
import { Notice } from '../../../ui/Notice.tsx';
import { Section } from '../../../ui/Page.tsx';
import { PagedList } from '../../../ui/States.tsx';
import { countUsed } from '../PortfolioLinks.tsx';
import { AddPhotos } from './AddPhotos.tsx';
import { OwnPhotos } from './OwnPhotos.tsx';
import { useOwnPortfolioTexts } from './texts.ts';
import { useUploads } from './uploads.ts';

const JOBS_AT_ONCE = 5;
const DESCRIPTION_LENGTH = 60;

export function OwnPortfolio({ photos }: { photos: ManagedPhoto[] }) {
  const t = useOwnPortfolioTexts();
  const uploads = useUploads();
  const toProfile = (
    <ButtonLink variant="quiet" to={paths.worker(useLogin()?.userId ?? '')} className="-my-2 -me-2 px-2! text-sm">
      {t('seeProfile')}
    </ButtonLink>
  );
  const aloud = <ReadAloud text={`${t('ownWork')}. ${t('ownWorkNote')}`} className="flex-none" />;

  return (
    <>
      <Section title={t('ownWork')} aside={aloud} className="card p-4">
        <p className="text-sm text-muted">{t('ownWorkNote')}</p>
        <AddPhotos uploads={uploads} isFull={countUsed(photos) >= limits.portfolioPhotos} />
      </Section>
      {photos.length > 0 && (
        <Section title={t('yourPhotos')} aside={toProfile}>
          <OwnPhotos photos={photos} linksToJob />
        </Section>
      )}
      <Jobs />
    </>
  );
}

function Jobs() {
  const t = useOwnPortfolioTexts();
  const format = useFormat();
  const serviceOf = useServiceOf();
  const jobs = usePaged('GET /api/Account/portfolio-jobs', { query: { pageSize: JOBS_AT_ONCE } });
  const shortened = (text: string) =>
    text.length > DESCRIPTION_LENGTH ? `${text.slice(0, DESCRIPTION_LENGTH)}…` : text;

  return (
    <Section title={t('fromJobs')}>
      <p className="-mt-2 text-sm text-muted">{t('fromJobsNote')}</p>
      <PagedList query={jobs} shape="h-18 rounded-card" empty={<Notice tone="plain">{t('noJobs')}</Notice>}>
        {({ id, serviceId, description, completedAt }) => (
          <li key={id} className="wrap-anywhere">
            <LinkRow
              to={paths.portfolio(id)}
              lead={<TradeIcon trade={serviceOf(serviceId)} className="size-11" />}
              title={`\u2068${shortened(description) || serviceOf(serviceId).name}\u2069`}
              detail={format.list([t('requestNumber', { id }), format.day(completedAt)])}
            />
          </li>
        )}
      </PagedList>
    </Section>
  );
}
