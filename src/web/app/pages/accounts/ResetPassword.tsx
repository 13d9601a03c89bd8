import { Navigate, useLocation } from 'react-router';
import { paths } from '../../../../contract/rules/paths.ts';
import type { CodeTask } from '../../../features/accounts/entry.ts';
import { ResetPasswordForm } from '../../../features/accounts/ResetPasswordForm.tsx';
import { useAccountTexts } from '../../../features/accounts/texts.ts';
import { Page } from '../../../ui/Page.tsx';

export default function ResetPassword() {
  const t = useAccountTexts();
  const task = useLocation().state as CodeTask | null;
  if (!task?.resetToken) return <Navigate to={paths.chooseRole} replace />;

  return (
    <Page title={t('newPassword')} back={paths.chooseRole} width="narrow">
      <ResetPasswordForm task={task} />
    </Page>
  );
}
