import { useParams } from 'react-router';
import { paths } from '../../../../contract/rules/paths.ts';
import { FactsPanel } from '../../../features/calculators/FactsPanel.tsx';
import { NewProduct, ProductEditor } from '../../../features/catalog/admin/ProductEditor.tsx';
import { ProductActions, ProductTable } from '../../../features/catalog/admin/ProductTable.tsx';
import { TablePage } from '../../../shared/console/table/TablePage.tsx';
import { useConsoleTexts } from '../../../shared/console/texts.ts';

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
