import { useParams } from 'react-router';
import { paths } from '../../../../contract/rules/paths.ts';
import { FamilyTable, NewFamilyLink } from '../../../features/catalog/admin/families/FamilyTable.tsx';
import { useFamilyTexts } from '../../../features/catalog/admin/families/texts.ts';
import { later } from '../../../platform/later.tsx';
import { TablePage } from '../../../shared/console/table/TablePage.tsx';

const editors = () => import('../../../features/catalog/admin/families/FamilyEditor.tsx');
const FamilyEditor = later(async () => (await editors()).FamilyEditor);
const NewFamily = later(async () => (await editors()).NewFamily);

export default function AdminFamilies() {
  const t = useFamilyTexts();
  const { id } = useParams();
  return (
    <TablePage
      path={paths.admin.families()}
      title={t('families')}
      subtitle={t('how')}
      actions={<NewFamilyLink />}
      detail={id === 'new' ? <NewFamily /> : id && <FamilyEditor key={id} id={id} />}
    >
      <FamilyTable />
    </TablePage>
  );
}
