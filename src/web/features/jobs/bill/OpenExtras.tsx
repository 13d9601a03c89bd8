import { BellRing, Check, Undo2, X } from 'lucide-react';
import type { Bill, Extra } from '../../../../contract/api/jobs/bill.ts';
import type { ServiceRequest } from '../../../../contract/api/requests/requests.ts';
import { addUp, formatPounds } from '../../../../contract/rules/money.ts';
import { useCommonTexts } from '../../../i18n/common.ts';
import { useFormat } from '../../../i18n/format.ts';
import { api } from '../../../platform/api.ts';
import { laterSheet } from '../../../platform/sheets/later-sheet.tsx';
import { Opens } from '../../../platform/sheets/Sheets.tsx';
import { SavedVoiceNote } from '../../../shared/voice/VoicePlayer.tsx';
import { Notice } from '../../../ui/Notice.tsx';
import { UserText } from '../../../ui/Text.tsx';
import { MaterialTicks } from '../materials/MaterialTicks.tsx';
import { type TicksOf, useTicks } from '../materials/ticks.ts';
import { MoveButton } from '../MoveButton.tsx';
import { can } from '../moves.ts';
import { shown } from '../shown.ts';
import { Photos } from '../Photos.tsx';
import { ExtraWork } from './ExtraWork.tsx';
import { useBillTexts } from './texts.ts';

const ApproveSheet = laterSheet(async () => (await import('./ApproveSheet.tsx')).ApproveSheet);

interface Props {
  request: ServiceRequest;
  bill: Bill;
}

export function OpenExtras({ request, bill }: Props) {
  const ticksOf = useTicks(`extra-ticks:${request.id}`);
  return bill.extras.map(
    (extra) => extra.status === 'asked' && <OpenExtra key={extra.id} {...{ request, bill, extra }} ticksOf={ticksOf} />,
  );
}

function OpenExtra({ request, bill, extra, ticksOf }: Props & { extra: Extra; ticksOf: TicksOf }) {
  const ticks = ticksOf(extra);
  const t = useBillTexts();
  const common = useCommonTexts();
  const format = useFormat();
  const canAnswer = can('answerExtra', request);
  const params = { id: extra.id };
  const wouldBe = t('wouldBe', { total: format.pounds(addUp(bill.total, extra.amount, ticks.total)) });

  const actions = canAnswer ? (
    <>
      <Opens icon={Check} label={t('approve')}>
        {(close) => <ApproveSheet {...{ request, bill, extra, ticksOf }} onClose={close} />}
      </Opens>
      <MoveButton
        variant="outline"
        icon={X}
        className="px-2!"
        run={() => api('POST /api/extras/{id}/decline', { params }).then(shown)}
        done={t('answered')}
      >
        {t('decline')}
      </MoveButton>
    </>
  ) : (
    can('withdrawExtra', request) && (
      <MoveButton
        variant="outline"
        icon={Undo2}
        run={() => api('POST /api/extras/{id}/withdraw', { params }).then(shown)}
        done={t('takenBack')}
      >
        {t('takeBack')}
      </MoveButton>
    )
  );

  return (
    <Notice tone="waiting" icon={BellRing} title={t(canAnswer ? 'awaitsYou' : 'awaitsCustomer')} actions={actions}>
      <div className="-ms-7.5 flex flex-col gap-2">
        <div className="flex items-baseline justify-between gap-3 text-base">
          <UserText>{extra.reason || t('extraAmount')}</UserText>
          {extra.amount > 0 && (
            <p className="flex-none">
              <bdi dir="ltr" className="text-xl font-extrabold">
                +{formatPounds(extra.amount)}
              </bdi>{' '}
              {common('currency')}
            </p>
          )}
        </div>
        <ExtraWork extra={extra} />
        {extra.voiceNote && <SavedVoiceNote note={extra.voiceNote} />}
        <Photos photos={extra.photo ? [extra.photo] : []} />
        <MaterialTicks ticks={ticks} isFixed={!canAnswer} />
        <p>
          <b>{wouldBe}</b> {canAnswer && t('onlyWithYes')}
        </p>
      </div>
    </Notice>
  );
}
