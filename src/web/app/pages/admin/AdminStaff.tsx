import { UserPlus } from 'lucide-react';
import { useParams } from 'react-router';
import { paths } from '../../../../contract/rules/paths.ts';
import { InviteSheet } from '../../../features/people/staff/InviteSheet.tsx';
import { StaffReview } from '../../../features/people/staff/StaffReview.tsx';
import { StaffTable } from '../../../features/people/staff/StaffTable.tsx';
import { useStaffTexts } from '../../../features/people/staff/texts.ts';
import { Opens } from '../../../platform/sheets/Sheets.tsx';
import { TablePage } from '../../../shared/console/table/TablePage.tsx';
import { useConsoleTexts } from '../../../shared/console/texts.ts';

export default function AdminStaff() {
  const t = useStaffTexts();
  const { userId } = useParams();
  return (
    <TablePage
      title={useConsoleTexts()('staff')}
      subtitle={userId ? undefined : t('subtitle')}
      path={paths.admin.staff()}
      actions={
        <Opens icon={UserPlus} label={t('add')}>
          {(close) => <InviteSheet onClose={close} />}
        </Opens>
      }
      detail={userId && <StaffReview key={userId} userId={userId} />}
    >
      <StaffTable />
    </TablePage>
  );
}
