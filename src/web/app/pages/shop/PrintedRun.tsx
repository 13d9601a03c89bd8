import { Printer } from 'lucide-react';
import { useParams } from 'react-router';
import { paths } from '../../../../contract/rules/paths.ts';
import { useRun } from '../../../features/couriers/admin/api.ts';
import { RunPrintout } from '../../../features/couriers/admin/RunPrintout.tsx';
import { useRunTexts } from '../../../features/couriers/admin/texts.ts';
import { Button } from '../../../ui/Button.tsx';
import { Page } from '../../../ui/Page.tsx';
import { Loaded } from '../../../ui/States.tsx';
import { Permitted } from '../../layouts/Permitted.tsx';

export default function PrintedRun() {
  return (
    <Permitted permission="orders">
      <RunSheet />
    </Permitted>
  );
}

function RunSheet() {
  const t = useRunTexts();
  const { id = '' } = useParams();
  const query = useRun(id);
  const printButton = query.data && (
    <Button icon={Printer} onClick={() => print()}>
      {t('print')}
    </Button>
  );
  return (
    <Page title={t('run', { id })} back={paths.admin.runs(id)} aside={printButton} width="roomy">
      <Loaded query={query}>{(run) => <RunPrintout run={run} />}</Loaded>
    </Page>
  );
}
