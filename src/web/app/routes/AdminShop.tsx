import { FileSpreadsheet, LayoutGrid, SpellCheck, Truck } from 'lucide-react';
import { CatalogueImport } from '../../features/catalog/admin/CatalogueImport.tsx';
import { Categories } from '../../features/catalog/admin/Categories.tsx';
import { SynonymGroups } from '../../features/catalog/admin/SynonymGroups.tsx';
import { ShopSettingsForm } from '../../features/settings/ShopSettingsForm.tsx';
import { useCatalogAdminTexts } from '../../i18n/catalog-admin.ts';
import { useConsoleTexts } from '../../i18n/console.ts';
import { TabbedPage } from '../layouts/TabbedPage.tsx';

export default function AdminShop() {
  const t = useCatalogAdminTexts();
  return (
    <TabbedPage
      title={useConsoleTexts()('shop')}
      path="/admin/shop"
      tabs={[
        { value: 'import', label: t('importTab'), icon: FileSpreadsheet, Panel: CatalogueImport },
        { value: 'categories', label: t('categoriesTab'), icon: LayoutGrid, Panel: Categories },
        { value: 'synonyms', label: t('synonymsTab'), icon: SpellCheck, Panel: SynonymGroups },
        { value: 'settings', label: t('settingsTab'), icon: Truck, Panel: ShopSettingsForm },
      ]}
    />
  );
}
