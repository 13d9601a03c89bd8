import { useParams } from 'react-router';
import { paths } from '../../../../contract/rules/paths.ts';
import { ProductActions, ProductTable } from '../../../features/catalog/admin/ProductTable.tsx';
import { later } from '../../../platform/later.tsx';
import { TablePage } from '../../../shared/console/table/TablePage.tsx';
import { useConsoleTexts } from '../../../shared/console/texts.ts';
import { Skeleton } from '../../../ui/States.tsx';

const editors = () => import('../../../features/catalog/admin/ProductEditor.tsx');
const NewProduct = later(async () => (await editors()).NewProduct, { meanwhile: <Skeleton /> });
const ProductEditor = later(async () => (await editors()).ProductEditor, { meanwhile: <Skeleton /> });
const FactsPanel = later(async () => (await import('../../../features/calculators/FactsPanel.tsx')).FactsPanel);

export default function AdminProducts() {
  const t = useConsoleTexts();
  const { id } = useParams();
  const editor = id && <ProductEditor key={id} id={id} panel={(product) => <FactsPanel product={product} />} />;
  return (
    <TablePage
      path={paths.admin.products()}
      actions={<ProductActions />}
      title={t('products')}
      detail={id === 'new' ? <NewProduct /> : editor}
    >
      <ProductTable />
    </TablePage>
  );
}
