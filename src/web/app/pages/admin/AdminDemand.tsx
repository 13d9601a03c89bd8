import { DemandReport } from '../../../features/dispatch/demand/DemandReport.tsx';
import { useConsoleTexts } from '../../../shared/console/texts.ts';

export default function AdminDemand() {
  return <DemandReport title={useConsoleTexts()('demand')} />;
}
