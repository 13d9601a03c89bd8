import { useParams } from 'react-router';
import { CouponEditor, NewCoupon } from '../../../features/coupons/CouponEditor.tsx';
import { CouponQueue } from '../../../features/coupons/CouponQueue.tsx';
import { Queue } from '../../../shared/console/Queue.tsx';
import { useConsoleTexts } from '../../../shared/console/texts.ts';

export default function AdminCoupons() {
  const t = useConsoleTexts();
  const { id } = useParams();
  return (
    <Queue title={t('coupons')} detail={id === 'new' ? <NewCoupon /> : id && <CouponEditor key={id} id={id} />}>
      <CouponQueue />
    </Queue>
  );
}
