import { Truck } from 'lucide-react';
import { paths } from '../../../../contract/rules/paths.ts';
import { ShopSettingsForm } from '../../../features/settings/ShopSettingsForm.tsx';
import { useConsoleTexts } from '../../../shared/console/texts.ts';
import { TabbedPage } from '../../layouts/TabbedPage.tsx';

export default function AdminDelivery() {
  const t = useConsoleTexts();
  return (
    <TabbedPage
      title={t('delivery')}
      pathOf={paths.admin.delivery}
      tabs={[{ value: 'fees', label: t('deliveryFees'), icon: Truck, Panel: ShopSettingsForm }]}
    />
  );
}
