import { useParams } from 'react-router';
import { paths } from '../../../../contract/rules/paths.ts';
import { CouponEditor, NewCoupon } from '../../../features/coupons/CouponEditor.tsx';
import { CouponTable, NewCouponLink } from '../../../features/coupons/CouponTable.tsx';
import { TablePage } from '../../../shared/console/table/TablePage.tsx';
import { useConsoleTexts } from '../../../shared/console/texts.ts';

export default function AdminCoupons() {
  const t = useConsoleTexts();
  const { id } = useParams();
  return (
    <TablePage
      path={paths.admin.coupons()}
      actions={<NewCouponLink />}
      title={t('coupons')}
      detail={id === 'new' ? <NewCoupon /> : id && <CouponEditor key={id} id={id} />}
    >
      <CouponTable />
    </TablePage>
  );
}
