import { Navigate, useLocation } from 'react-router';
import { paths } from '../../../../contract/rules/paths.ts';
import { CodeForm } from '../../../features/accounts/CodeForm.tsx';
import type { CodeTask } from '../../../features/accounts/entry.ts';
import { useAccountTexts } from '../../../features/accounts/texts.ts';
import { DemoInboxLink } from '../../../features/demo/DemoShortcuts.tsx';
import mail from '../../../ui/art/mail.svg';
import { Page } from '../../../ui/Page.tsx';
import { Arch } from '../../../ui/pictures/Arch.tsx';

export default function VerifyCode() {
  const t = useAccountTexts();
  const task = useLocation().state as CodeTask | null;
  if (!task?.email) return <Navigate to={paths.chooseRole} replace />;

  return (
    <Page
      title={t(task.purpose === 'verifyEmail' ? 'verifyTitle' : 'codeTitle')}
      back={paths.chooseRole}
      width="narrow"
    >
      <Arch picture={mail} className="mx-auto h-28 w-25" />
      <CodeForm task={task} />
      <DemoInboxLink email={task.email} />
    </Page>
  );
}
