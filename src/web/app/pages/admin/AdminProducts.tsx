import { useParams } from 'react-router';
import { FactsPanel } from '../../../features/calculators/FactsPanel.tsx';
import { NewProduct, ProductEditor } from '../../../features/catalog/admin/ProductEditor.tsx';
import { ProductQueue } from '../../../features/catalog/admin/ProductQueue.tsx';
import { Queue } from '../../../shared/console/Queue.tsx';
import { useConsoleTexts } from '../../../shared/console/texts.ts';

export default function AdminProducts() {
  const t = useConsoleTexts();
  const { id } = useParams();
  const editor = id && <ProductEditor key={id} id={id} panel={(product) => <FactsPanel product={product} />} />;
  return (
    <Queue title={t('products')} detail={id === 'new' ? <NewProduct /> : editor}>
      <ProductQueue />
    </Queue>
  );
}
