import { Checklist } from '../../../features/dashboard/Checklist.tsx';
import { Trends } from '../../../features/dashboard/Trends.tsx';
import { Waiting } from '../../../features/dashboard/Waiting.tsx';
import { useMay } from '../../../shared/console/permissions.ts';
import { useConsoleTexts } from '../../../shared/console/texts.ts';
import { Page } from '../../../ui/Page.tsx';

export default function AdminHome() {
  const t = useConsoleTexts();
  const may = useMay();
  return (
    <Page title={t('dashboard')} width="wide">
      <div className="flex flex-col gap-6">
        {may('settings') && <Checklist />}
        <Waiting />
        {may('reports') && <Trends />}
      </div>
    </Page>
  );
}
