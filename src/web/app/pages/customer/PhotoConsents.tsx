import { paths } from '../../../../contract/rules/paths.ts';
import { Consents } from '../../../features/portfolios/consent/Consents.tsx';
import { useConsentTexts } from '../../../features/portfolios/consent/texts.ts';
import { usePortfolioLinkTexts } from '../../../features/portfolios/link-texts.ts';
import { Page } from '../../../ui/Page.tsx';

export default function PhotoConsents() {
  const t = useConsentTexts();
  return (
    <Page title={usePortfolioLinkTexts()('homePhotos')} subtitle={t('lead')} back={paths.customerAccount}>
      <Consents />
    </Page>
  );
}
