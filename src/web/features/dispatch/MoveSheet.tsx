import { CalendarClock } from 'lucide-react';
import { useState } from 'react';
import { useWatch } from 'react-hook-form';
import type { Dispatch } from '../../../contract/api/dispatch/dispatch.ts';
import { useFormat } from '../../i18n/format.ts';
import { api } from '../../platform/api.ts';
import { useApiForm } from '../../platform/forms.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Checkbox } from '../../ui/forms/Choice.tsx';
import { TextField } from '../../ui/forms/Field.tsx';
import { Form } from '../../ui/forms/Form.tsx';
import { Failure } from '../../ui/Notice.tsx';
import { toast } from '../../ui/toasts.ts';
import { closeIfOvertaken, useDispatch } from './api.ts';
import { CallWorker } from './CallWorker.tsx';
import { Conditions } from './Conditions.tsx';
import { fromLocalTime, toLocalTime } from './local-time.ts';
import { useDispatchTexts } from './texts.ts';

export function MoveSheet({
  requestId,
  dispatch,
  onClose,
}: {
  requestId: number;
  dispatch: Dispatch;
  onClose: () => void;
}) {
  const t = useDispatchTexts();
  const format = useFormat();
  const [{ version, terms }] = useState(dispatch);

  const { form, field, props, failure, isPending } = useApiForm({
    initial: { startsAt: terms.startsAt ? toLocalTime(terms.startsAt) : '', workerAgreed: false },
    send: (values) =>
      api('POST /api/admin/requests/{id}/move', {
        params: { id: requestId },
        body: { ...values, startsAt: fromLocalTime(values.startsAt) ?? '', version },
      }),
    onDone(_request, values) {
      toast(t(values.workerAgreed ? 'moved' : 'moveAsked'));
      onClose();
    },
    onFailure: closeIfOvertaken(onClose),
  });
  const [typed, workerAgreed] = useWatch({ control: form.control, name: ['startsAt', 'workerAgreed'] });
  const startsAt = fromLocalTime(typed);
  const { workers } = useDispatch(requestId, { startsAt }).data ?? dispatch;
  const worker = workers.find(({ state }) => state === 'booked');
  const warnings = worker?.conditions.filter((name) => name === 'busy' || name === 'outsideHours') ?? [];

  return (
    <Dialog title={t('move')} onClose={onClose}>
      <Form {...props}>
        {/* The browser's own language orders the field's day and month, so the hint says it in words. */}
        <TextField
          type="datetime-local"
          label={t('newTime')}
          hint={startsAt && format.appointment(startsAt)}
          {...field('startsAt', { required: t('chooseTime') })}
        />
        {startsAt && <Conditions conditions={warnings} />}
        <div className="flex flex-wrap items-center justify-between gap-2">
          <Checkbox {...form.register('workerAgreed')}>{t('workerAgreed')}</Checkbox>
          {worker && <CallWorker worker={worker} />}
        </div>
        <Failure>{failure}</Failure>
        <Button type="submit" icon={CalendarClock} isBusy={isPending}>
          {t(workerAgreed ? 'moveNow' : 'askToMove')}
        </Button>
      </Form>
    </Dialog>
  );
}
