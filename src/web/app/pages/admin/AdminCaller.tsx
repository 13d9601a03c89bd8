import { PhoneIncoming } from 'lucide-react';
import { useParams } from 'react-router';
import type { Caller } from '../../../../contract/api/callers/callers.ts';
import { paths } from '../../../../contract/rules/paths.ts';
import { CallerCard } from '../../../features/callers/CallerCard.tsx';
import { FindCaller } from '../../../features/callers/FindCaller.tsx';
import { IdleCaller } from '../../../features/callers/IdleCaller.tsx';
import { useTexts } from '../../../features/callers/texts.ts';
import { later } from '../../../platform/later.tsx';
import { isActive, obstacleOf, useCaller } from '../../../shared/console/callers/api.ts';
import { useCallerTexts } from '../../../shared/console/callers/texts.ts';
import { ButtonLink } from '../../../ui/Button.tsx';
import { Notice } from '../../../ui/Notice.tsx';
import { Page } from '../../../ui/Page.tsx';
import { Loaded, Skeleton } from '../../../ui/States.tsx';

const CallDesk = later(async () => (await import('../../parts/CallDesk.tsx')).CallDesk, { meanwhile: <Skeleton /> });

export default function AdminCaller() {
  const t = useTexts();
  const { userId } = useParams();
  if (userId) return <Call key={userId} userId={userId} />;
  return (
    <Page title={t('title')} width="narrow">
      <FindCaller />
    </Page>
  );
}

function Call({ userId }: { userId: string }) {
  const t = useTexts();
  const nextCall = (
    <ButtonLink variant="outline" icon={PhoneIncoming} to={paths.admin.caller()} className="flex-none">
      {t('nextCall')}
    </ButtonLink>
  );
  return (
    <Page title={t('title')} width="wide" aside={nextCall}>
      <Loaded query={useCaller(userId)}>
        {(caller) => (isActive(caller) ? <CallDesk caller={caller} /> : <Obstacle caller={caller} />)}
      </Loaded>
    </Page>
  );
}

/** Why nothing can be done for this account yet. */
function Obstacle({ caller }: { caller: Caller }) {
  const t = useCallerTexts();
  const { state, phone } = caller;
  return (
    <div className="flex max-w-2xl flex-col gap-4">
      <CallerCard caller={caller} />
      <Notice tone={state === 'suspended' ? 'danger' : 'info'}>{t(obstacleOf(caller))}</Notice>
      {state === 'idle' && phone && <IdleCaller caller={caller} phone={phone} />}
    </div>
  );
}
