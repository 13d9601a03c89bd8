import { useParams } from 'react-router';
import { paths } from '../../../../contract/rules/paths.ts';
import { HomeList } from '../../../features/coming-back/log/HomeList.tsx';
import { Log } from '../../../features/coming-back/log/Log.tsx';
import { useComingBackTexts } from '../../../features/coming-back/texts.ts';
import { laterSheet } from '../../../platform/sheets/later-sheet.tsx';
import { Page } from '../../../ui/Page.tsx';

const ClaimSheet = laterSheet(async () => (await import('../../../features/jobs/warranty/ClaimSheet.tsx')).ClaimSheet);

/** The customer's homes, or the log of one. */
export default function HomeLog() {
  const t = useComingBackTexts();
  const { home } = useParams();
  return (
    <Page title={t('homeLog')} subtitle={t('homeLogAbout')} back={home ? paths.homeLog() : paths.customerAccount}>
      {home ? (
        <Log key={home} homeKey={home} claimSheet={(id, close) => <ClaimSheet requestId={id} onClose={close} />} />
      ) : (
        <HomeList />
      )}
    </Page>
  );
}
