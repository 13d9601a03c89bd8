import { Calculator, FileSpreadsheet, LayoutGrid, Ruler, SpellCheck, Truck } from 'lucide-react';
import { paths } from '../../../../contract/rules/paths.ts';
import { RatesForm } from '../../../features/calculators/RatesForm.tsx';
import { useCalculatorAdminTexts } from '../../../features/calculators/texts.ts';
import { CatalogueImport } from '../../../features/catalog/admin/CatalogueImport.tsx';
import { Categories } from '../../../features/catalog/admin/Categories.tsx';
import { SynonymGroups } from '../../../features/catalog/admin/SynonymGroups.tsx';
import { useCatalogAdminTexts } from '../../../features/catalog/admin/texts.ts';
import { useUnitTexts } from '../../../features/catalog/admin/units/texts.ts';
import { Units } from '../../../features/catalog/admin/units/Units.tsx';
import { ShopSettingsForm } from '../../../features/settings/ShopSettingsForm.tsx';
import { useMay } from '../../../shared/console/permissions.ts';
import { useConsoleTexts } from '../../../shared/console/texts.ts';
import { TabbedPage } from '../../layouts/TabbedPage.tsx';

export default function AdminShop() {
  const t = useCatalogAdminTexts();
  const calculators = useCalculatorAdminTexts();
  const units = useUnitTexts();
  const settings = { value: 'settings', label: t('settingsTab'), icon: Truck, Panel: ShopSettingsForm };
  const may = useMay();
  return (
    <TabbedPage
      title={useConsoleTexts()('shop')}
      pathOf={paths.admin.shop}
      tabs={[
        { value: 'import', label: t('importTab'), icon: FileSpreadsheet, Panel: CatalogueImport },
        { value: 'categories', label: t('categoriesTab'), icon: LayoutGrid, Panel: Categories },
        { value: 'units', label: units('tab'), icon: Ruler, Panel: Units },
        { value: 'synonyms', label: t('synonymsTab'), icon: SpellCheck, Panel: SynonymGroups },
        { value: 'calculators', label: calculators('tab'), icon: Calculator, Panel: RatesForm },
        ...(may('settings') ? [settings] : []),
      ]}
    />
  );
}
