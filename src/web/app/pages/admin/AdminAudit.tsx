import { paths } from '../../../../contract/rules/paths.ts';
import { useAuditTexts } from '../../../features/dashboard/audit-texts.ts';
import { AuditLog } from '../../../features/dashboard/AuditLog.tsx';
import { OnePerson } from '../../../features/people/OnePerson.tsx';
import { TablePage } from '../../../shared/console/table/TablePage.tsx';
import { useConsoleTexts } from '../../../shared/console/texts.ts';

export default function AdminAudit() {
  return (
    <TablePage path={paths.admin.audit} title={useConsoleTexts()('audit')} subtitle={useAuditTexts()('lead')}>
      <OnePerson>{(userId) => <AuditLog userId={userId} />}</OnePerson>
    </TablePage>
  );
}
