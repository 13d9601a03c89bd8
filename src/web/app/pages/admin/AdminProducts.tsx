import { useParams } from 'react-router';
import { NewProduct, ProductEditor } from '../../../features/catalog/admin/ProductEditor.tsx';
import { ProductQueue } from '../../../features/catalog/admin/ProductQueue.tsx';
import { Queue } from '../../../shared/console/Queue.tsx';
import { useConsoleTexts } from '../../../shared/console/texts.ts';

export default function AdminProducts() {
  const t = useConsoleTexts();
  const { id } = useParams();
  return (
    <Queue title={t('products')} detail={id === 'new' ? <NewProduct /> : id && <ProductEditor key={id} id={id} />}>
      <ProductQueue />
    </Queue>
  );
}
