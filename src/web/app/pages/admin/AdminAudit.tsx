import { useAuditTexts } from '../../../features/dashboard/audit-texts.ts';
import { AuditLog } from '../../../features/dashboard/AuditLog.tsx';
import { OnePerson } from '../../../features/people/OnePerson.tsx';
import { useConsoleTexts } from '../../../shared/console/texts.ts';
import { Page } from '../../../ui/Page.tsx';

export default function AdminAudit() {
  return (
    <Page title={useConsoleTexts()('audit')} subtitle={useAuditTexts()('lead')}>
      <OnePerson>{(userId) => <AuditLog userId={userId} />}</OnePerson>
    </Page>
  );
}
