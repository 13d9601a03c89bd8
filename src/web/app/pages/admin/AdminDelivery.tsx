import { CalendarClock, Store, Truck } from 'lucide-react';
import { paths } from '../../../../contract/rules/paths.ts';
import { DeliveryFees } from '../../../features/delivery/admin/DeliveryFees.tsx';
import { useFeeTexts } from '../../../features/delivery/admin/fee-texts.ts';
import { PickUpForm } from '../../../features/delivery/admin/PickUpForm.tsx';
import { ScheduleForm } from '../../../features/delivery/schedule/ScheduleForm.tsx';
import { useConsoleTexts } from '../../../shared/console/texts.ts';
import { TabbedPage } from '../../layouts/TabbedPage.tsx';

export default function AdminDelivery() {
  const t = useConsoleTexts();
  const feeTexts = useFeeTexts();
  return (
    <TabbedPage
      title={t('delivery')}
      pathOf={paths.admin.delivery}
      tabs={[
        { value: 'fees', label: t('deliveryFees'), icon: Truck, Panel: DeliveryFees },
        { value: 'times', label: t('deliveryTimes'), icon: CalendarClock, Panel: ScheduleForm },
        { value: 'pick-up', label: feeTexts('pickUpTab'), icon: Store, Panel: PickUpForm },
      ]}
    />
  );
}
