import { FileSpreadsheet, LayoutGrid, SpellCheck, Truck } from 'lucide-react';
import { useNavigate, useParams } from 'react-router';
import { CatalogueImport } from '../../features/catalog/admin/CatalogueImport.tsx';
import { Categories } from '../../features/catalog/admin/Categories.tsx';
import { SynonymGroups } from '../../features/catalog/admin/SynonymGroups.tsx';
import { ShopSettingsForm } from '../../features/settings/ShopSettingsForm.tsx';
import { useCatalogAdminTexts } from '../../i18n/catalog-admin.ts';
import { useConsoleTexts } from '../../i18n/console.ts';
import { Page } from '../../ui/Page.tsx';
import { Tabs } from '../../ui/Tabs.tsx';

const tabNames = ['import', 'categories', 'synonyms', 'settings'] as const;
const icons = { import: FileSpreadsheet, categories: LayoutGrid, synonyms: SpellCheck, settings: Truck };
const panels = { import: CatalogueImport, categories: Categories, synonyms: SynonymGroups, settings: ShopSettingsForm };

export default function AdminShop() {
  const t = useCatalogAdminTexts();
  const title = useConsoleTexts()('shop');
  const navigate = useNavigate();
  const given = useParams().tab;
  const tab = tabNames.find((name) => name === given) ?? tabNames[0];
  const Panel = panels[tab];

  return (
    <Page title={title}>
      <Tabs
        label={title}
        tabs={tabNames.map((value) => ({ value, label: t(`${value}Tab`), icon: icons[value] }))}
        value={tab}
        onChange={(next) => void navigate(`/admin/shop/${next}`, { replace: true })}
      />
      <Panel />
    </Page>
  );
}
