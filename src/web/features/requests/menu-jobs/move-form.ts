import { useState } from 'react';
import { useWatch } from 'react-hook-form';
import type { Slot } from '../../../../contract/api/calendar/slots.ts';
import type { ServiceRequest } from '../../../../contract/api/requests/requests.ts';
import { api } from '../../../platform/api.ts';
import { useApiForm } from '../../../platform/forms.ts';
import { sendOnce } from '../../../platform/once.ts';
import { useApi } from '../../../platform/queries.ts';
import { shown } from '../../jobs/shown.ts';
import { useBookingTexts } from './texts.ts';
import { hasTime, nextTimesOf, TIMES_REFRESH_MS, useDaysShown } from './time-choice.ts';

interface Options {
  /** The time that is chosen at first, if it is free. */
  suggested?: string;
  done: string;
  onDone?: () => void;
}

/** The choice of another time for a menu job, whether it is booked or has lost its worker. */
export function useMoveForm({ id, startsAt: around }: ServiceRequest, { suggested = '', done, onDone }: Options) {
  const t = useBookingTexts();
  const params = { id };
  const days = useDaysShown(around);
  const times = useApi(
    'GET /api/requests/{id}/slots',
    { params, query: days.query },
    { refetchInterval: TIMES_REFRESH_MS },
  );
  const [nextTimes, setNextTimes] = useState<Slot[]>();

  const apiForm = useApiForm({
    initial: { startsAt: suggested, workerId: '' },
    send(values): Promise<ServiceRequest> {
      // The worker changes only if the page has said so.
      const body = { ...values, anyWorker: !slot?.isSameWorker };
      return sendOnce(
        `move:${id}`,
        (idempotencyKey) => api('POST /api/requests/{id}/move', { params, body }, { idempotencyKey }),
        JSON.stringify(body),
      ).then(shown);
    },
    done,
    onDone,
    onFailure(error): boolean {
      const offered = nextTimesOf(error);
      setNextTimes(offered);
      if (offered) apiForm.form.setValue('startsAt', '');
      return offered !== undefined;
    },
  });
  const { form, errorOf } = apiForm;
  const [chosen, workerId] = useWatch({ control: form.control, name: ['startsAt', 'workerId'] });
  const slot = times.data?.slots.find(({ startsAt }) => startsAt === chosen);
  form.register('startsAt', { validate: (time) => hasTime(times.data?.slots, time) || t('chooseTime') });
  form.register('workerId');

  function onChange(time: string): void {
    form.clearErrors();
    form.setValue('startsAt', time);
    form.setValue('workerId', '');
    setNextTimes(undefined);
  }

  /** Props for `TimeChoices`. */
  const choice = { days, around, value: slot?.startsAt ?? '', onChange, nextTimes, error: errorOf('startsAt') };
  return { ...apiForm, times, slot, workerId, choice };
}
