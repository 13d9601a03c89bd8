import { useParams } from 'react-router';
import { paths } from '../../../../contract/rules/paths.ts';
import { MessageTable } from '../../../features/contact/MessageTable.tsx';
import { MessageReview } from '../../../features/contact/MessageReview.tsx';
import { TablePage } from '../../../shared/console/table/TablePage.tsx';
import { useConsoleTexts } from '../../../shared/console/texts.ts';

export default function AdminMessages() {
  const t = useConsoleTexts();
  const { id } = useParams();
  return (
    <TablePage path={paths.admin.messages()} title={t('messages')} detail={id && <MessageReview key={id} id={id} />}>
      <MessageTable />
    </TablePage>
  );
}
