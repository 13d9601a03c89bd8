import { paths } from '../../../../contract/rules/paths.ts';
import { LanguageButton } from '../../../features/accounts/LanguageButton.tsx';
import { RoleChooser } from '../../../features/accounts/RoleChooser.tsx';
import { useAccountTexts } from '../../../features/accounts/texts.ts';
import { useSearchParam } from '../../../platform/search-params.ts';
import { Notice } from '../../../ui/Notice.tsx';
import { Page } from '../../../ui/Page.tsx';

export default function ChooseRole() {
  const t = useAccountTexts();
  const [isDeleted] = useSearchParam('deleted');
  return (
    <Page title={t('welcome')} back={paths.home} width="narrow" aside={<LanguageButton className="-me-4 md:hidden" />}>
      {isDeleted && <Notice tone="success" title={t('accountDeleted')} />}
      <RoleChooser />
    </Page>
  );
}
