import { CalendarCheck, ListX, UserX } from 'lucide-react';
import type { Rebooking } from '../../../../contract/api/coming-back/rebooking.ts';
import { firstName } from '../../../../contract/rules/input.ts';
import { paths } from '../../../../contract/rules/paths.ts';
import { useFormat } from '../../../i18n/format.ts';
import { ButtonLink } from '../../../ui/Button.tsx';
import { Notice } from '../../../ui/Notice.tsx';
import type { Plan } from './plan.ts';
import { useAgainTexts } from './texts.ts';

interface Props {
  rebooking: Rebooking;
  plan: Plan;
}

/** Above the form: what cannot be as it was last time, and the other ways to book. */
export function WhatChanged(props: Props) {
  const t = useAgainTexts();
  const { openRequestId } = props.rebooking;
  return (
    <>
      {openRequestId && (
        <Notice
          tone="info"
          icon={CalendarCheck}
          actions={
            <ButtonLink variant="outline" to={paths.request(openRequestId)} className="text-sm">
              {t('seeOpen')}
            </ButtonLink>
          }
        >
          {t('hasOpen')}
        </Notice>
      )}
      <AboutItems {...props} />
      <AboutWorker {...props} />
    </>
  );
}

function AboutItems({ rebooking: { work, unlistedItemIds }, plan }: Props) {
  const t = useAgainTexts();
  const format = useFormat();
  const names = work.items.filter(({ menuItemId }) => unlistedItemIds.includes(menuItemId)).map(({ name }) => name);
  if (names.length === 0 && (plan.canUseMenu || work.items.length === 0)) return null;

  const title = names.length > 0 ? t('unlisted', { items: format.list(names) }) : t('noDistrict');
  const askForAll = plan.isFromMenu && <OtherWay to={plan.asRequest}>{t('askForAll')}</OtherWay>;
  return (
    <Notice tone="waiting" icon={ListX} title={title} actions={askForAll}>
      {t(plan.isFromMenu ? 'restIsReady' : 'asRequest')}
    </Notice>
  );
}

function AboutWorker({ rebooking: { worker, workerObstacle }, plan }: Props) {
  const t = useAgainTexts();
  const name = `\u2068${firstName(worker.name)}\u2069`;
  // The booking form has its own way to any worker.
  if (plan.worker)
    return (
      !plan.isFromMenu && (
        <OtherWay to={plan.withAnyone} isQuiet>
          {t('askOthers')}
        </OtherWay>
      )
    );
  if (!workerObstacle)
    return (
      <OtherWay to={plan.withWorker} isQuiet>
        {t('backToWorker', { name })}
      </OtherWay>
    );

  const askWorker = plan.canAskWorker && <OtherWay to={plan.withWorker}>{t('askWorker', { name })}</OtherWay>;
  return (
    <Notice tone="waiting" icon={UserX} title={t(workerObstacle, { name })} actions={askWorker}>
      {t(plan.isFromMenu ? 'bestFree' : 'openToOffers')}
    </Notice>
  );
}

function OtherWay({ to, isQuiet, children }: { to: string; isQuiet?: boolean; children: string }) {
  return (
    <ButtonLink
      variant={isQuiet ? 'quiet' : 'outline'}
      to={to}
      replace
      className={isQuiet ? '-my-2 text-sm underline' : 'text-sm'}
    >
      {children}
    </ButtonLink>
  );
}
