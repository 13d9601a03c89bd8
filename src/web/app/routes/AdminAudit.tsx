import { AuditLog } from '../../features/dashboard/AuditLog.tsx';
import { OnePerson } from '../../features/people/OnePerson.tsx';
import { useAuditTexts } from '../../i18n/audit.ts';
import { useConsoleTexts } from '../../i18n/console.ts';
import { Page } from '../../ui/Page.tsx';

export default function AdminAudit() {
  return (
    <Page title={useConsoleTexts()('audit')} subtitle={useAuditTexts()('lead')}>
      <OnePerson>{(userId) => <AuditLog userId={userId} />}</OnePerson>
    </Page>
  );
}
