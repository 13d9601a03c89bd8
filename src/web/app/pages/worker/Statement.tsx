import { Navigate } from 'react-router';
import { paths } from '../../../../contract/rules/paths.ts';
import { OwnStatement } from '../../../features/commission/own/OwnStatement.tsx';
import { useLogin } from '../../../platform/login.ts';
import { useShellTexts } from '../../../shared/site/shell-texts.ts';
import { Page } from '../../../ui/Page.tsx';

export default function Statement() {
  const t = useShellTexts();
  if (!useLogin()?.isWorkerApproved) return <Navigate to={paths.home} replace />;
  return (
    <Page title={t('statement')} back={paths.earnings}>
      <OwnStatement />
    </Page>
  );
}
