import { useLocation } from 'react-router';
import { legalPages, pageTitles } from '../../../../contract/rules/page-names.ts';
import { paths } from '../../../../contract/rules/paths.ts';
import { PageText } from '../../../features/pages/PageText.tsx';
import { useLang } from '../../../i18n/language.ts';
import { LegalLinks } from '../../../shared/site/LegalLinks.tsx';
import { Page } from '../../../ui/Page.tsx';

export default function Legal() {
  const lang = useLang();
  const path = useLocation().pathname.toLowerCase();
  const name = legalPages.find((known) => path.startsWith(paths.textPage(known))) ?? legalPages[0];
  return (
    <Page title={pageTitles[name][lang]} back={paths.home}>
      <PageText name={name} />
      <LegalLinks />
    </Page>
  );
}
