import { useParams } from 'react-router';
import { FamilyEditor, NewFamily } from '../../../features/catalog/admin/families/FamilyEditor.tsx';
import { FamilyQueue } from '../../../features/catalog/admin/families/FamilyQueue.tsx';
import { useFamilyTexts } from '../../../features/catalog/admin/families/texts.ts';
import { Queue } from '../../../shared/console/Queue.tsx';

export default function AdminFamilies() {
  const t = useFamilyTexts();
  const { id } = useParams();
  return (
    <Queue title={t('families')} detail={id === 'new' ? <NewFamily /> : id && <FamilyEditor key={id} id={id} />}>
      <FamilyQueue />
    </Queue>
  );
}
