import { Check, Megaphone, UserX } from 'lucide-react';
import type { ServiceRequest } from '../../../../contract/api/requests/requests.ts';
import { useFormat } from '../../../i18n/format.ts';
import { useApi } from '../../../platform/queries.ts';
import { Button } from '../../../ui/Button.tsx';
import { Form } from '../../../ui/forms/Form.tsx';
import { Step } from '../../../ui/forms/Step.tsx';
import { Failure, Notice } from '../../../ui/Notice.tsx';
import { Loaded } from '../../../ui/States.tsx';
import { MoveButton } from '../../jobs/MoveButton.tsx';
import { sendMove } from '../../jobs/moves.ts';
import { useMoveForm } from './move-form.ts';
import { useBookingTexts, useMovingTexts } from './texts.ts';
import { TimeChoices } from './TimeChoices.tsx';
import { WorkerChoices } from './WorkerChoices.tsx';

/** For a menu request that is pending again, as its customer sees it. */
export function LostWorker({ request }: { request: ServiceRequest }) {
  const t = useMovingTexts();
  const format = useFormat();
  return (
    <>
      <Notice tone="danger" icon={UserX} title={t('lost')}>
        {t('lostHow', { price: format.pounds(request.price) })}
      </Notice>
      <ChooseAgain request={request} />
      <div className="flex flex-col gap-1">
        <MoveButton
          variant="outline"
          icon={Megaphone}
          run={() => sendMove(request.id, 'open-to-all')}
          done={t('opened')}
        >
          {t('orOffers')}
        </MoveButton>
        <p className="text-center text-xs text-muted">
          {t('orOffersHow')} {request.couponDiscount > 0 && t('couponEnds')}
        </p>
      </div>
    </>
  );
}

function ChooseAgain({ request }: { request: ServiceRequest }) {
  const t = useBookingTexts();
  const format = useFormat();
  const move = useMoveForm(request, { suggested: request.startsAt, done: t('booked') });
  const startsAt = move.choice.value;
  const workers = useApi(
    'GET /api/requests/{id}/slots/workers',
    { params: { id: request.id }, query: { startsAt } },
    { enabled: startsAt !== '' },
  );

  return (
    <Form {...move.props} className="card p-4">
      <Loaded query={move.times}>{({ slots }) => <TimeChoices {...move.choice} slots={slots} />}</Loaded>
      {Boolean(move.times.data?.slots.length) && (
        <>
          <Step number={3} title={t('worker')}>
            <WorkerChoices
              workers={workers.data}
              hasTime={startsAt !== ''}
              value={move.workerId}
              onChange={(workerId) => move.set('workerId', workerId)}
              error={move.errorOf('workerId')}
            />
          </Step>
          <Failure>{move.failure}</Failure>
          <div className="sticky bottom-0 -mx-4 -mb-4 grid rounded-b-card border-t bg-white p-3">
            <Button type="submit" variant="main" icon={Check} isBusy={move.isPending}>
              {startsAt ? t('bookAt', { when: format.shortAppointment(startsAt) }) : t('book')}
            </Button>
          </div>
        </>
      )}
    </Form>
  );
}
