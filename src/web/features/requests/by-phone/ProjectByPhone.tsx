// What a caller can answer on a booked project.
import { OctagonPause } from 'lucide-react';
import type { Stage, Staging } from '../../../../contract/api/projects/stages.ts';
import { defineTexts } from '../../../i18n/define-texts.ts';
import { useFormat } from '../../../i18n/format.ts';
import { api } from '../../../platform/api.ts';
import { ConfirmSheet, Opens, ReasonSheet } from '../../../platform/sheets/Sheets.tsx';
import { useCallerTexts } from '../../../shared/console/callers/texts.ts';
import { MoveButton } from '../../jobs/MoveButton.tsx';
import { Reckoning } from '../../jobs/stages/Stopping.tsx';
import { Question } from './Question.tsx';
import { usePhoneTexts } from './texts.ts';
import type { AnswerProps } from './yes-form.ts';

const useTexts = defineTexts({
  delivered: { ar: 'مرحلة سُلّمت: {{stage}}', en: 'Delivered: {{stage}}' },
  accepts: { ar: 'العميل يستلمها', en: 'Accepts it' },
  acceptNote: { ar: 'يصبح {{amount}} مستحقًا للصنايعي.', en: '{{amount}} becomes due to the worker.' },
  missing: { ar: 'ناقصة', en: 'Not complete' },
  whatIsMissing: { ar: 'ما الناقص؟', en: 'What is missing?' },
  asksToStop: { ar: 'العميل يطلب وقف المشروع', en: 'The customer asks to stop' },
  agreesToStop: { ar: 'العميل يوافق على وقف المشروع', en: 'The customer agrees to stop' },
  goesOn: { ar: 'العميل يريد إكمال المشروع', en: 'The customer wants to go on' },
});

export function ProjectByPhone({ caller, request, staging }: AnswerProps & { staging: Staging }) {
  const t = useTexts();
  const phone = usePhoneTexts();
  const done = useCallerTexts()('recorded');
  const params = { userId: caller.id, id: request.id };
  const stop = t(staging.stopAskedBy ? 'agreesToStop' : 'asksToStop');
  const body = { expectedTotal: staging.earned };

  return (
    <>
      {request.stages.map(
        (stage) => stage.status === 'delivered' && <StageAnswer key={stage.id} userId={caller.id} stage={stage} />,
      )}
      {staging.stopAskedBy !== 'owner' && (
        <Opens key={stop} label={stop} variant="outline" icon={OctagonPause}>
          {(close) => (
            <ConfirmSheet
              title={stop}
              confirm={phone('recordYes')}
              isDangerous
              run={() => api('POST /api/admin/callers/{userId}/requests/{id}/stop', { params, body })}
              done={done}
              onClose={close}
            >
              <Reckoning request={request} staging={staging} />
            </ConfirmSheet>
          )}
        </Opens>
      )}
      {staging.stopAskedBy && (
        <MoveButton
          variant="outline"
          run={() => api('POST /api/admin/callers/{userId}/requests/{id}/go-on', { params })}
          done={done}
        >
          {t('goesOn')}
        </MoveButton>
      )}
    </>
  );
}

function StageAnswer({ userId, stage: { id, title, amount } }: { userId: string; stage: Stage }) {
  const t = useTexts();
  const phone = usePhoneTexts();
  const format = useFormat();
  const done = useCallerTexts()('recorded');
  const params = { userId, id };
  const heading = t('delivered', { stage: title });

  return (
    <Question title={heading} amount={amount}>
      <div className="grid grid-cols-2 gap-2 *:[button]:px-2">
        <Opens label={t('accepts')}>
          {(close) => (
            <ConfirmSheet
              title={heading}
              note={t('acceptNote', { amount: format.pounds(amount) })}
              confirm={phone('recordYes')}
              run={() => api('POST /api/admin/callers/{userId}/stages/{id}/accept', { params })}
              done={done}
              onClose={close}
            />
          )}
        </Opens>
        <Opens label={t('missing')} variant="outline">
          {(close) => (
            <ReasonSheet
              title={heading}
              label={t('whatIsMissing')}
              confirm={t('missing')}
              draft={`caller:missing:${id}`}
              run={(reason) =>
                api('POST /api/admin/callers/{userId}/stages/{id}/missing', { params, body: { reason } })
              }
              done={done}
              onClose={close}
            />
          )}
        </Opens>
      </div>
    </Question>
  );
}
