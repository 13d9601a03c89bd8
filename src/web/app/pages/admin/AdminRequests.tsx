import { paths } from '../../../../contract/rules/paths.ts';
import { OnePerson } from '../../../features/people/OnePerson.tsx';
import { RequestTable } from '../../../features/requests/lists/RequestTable.tsx';
import { TablePage } from '../../../shared/console/table/TablePage.tsx';
import { useConsoleTexts } from '../../../shared/console/texts.ts';

export default function AdminRequests() {
  const t = useConsoleTexts();
  return (
    <TablePage path={paths.admin.requests} title={t('requests')}>
      <OnePerson>{(userId) => <RequestTable userId={userId} />}</OnePerson>
    </TablePage>
  );
}
