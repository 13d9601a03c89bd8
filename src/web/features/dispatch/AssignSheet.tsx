import { CalendarClock, Check, TriangleAlert, UserPlus } from 'lucide-react';
import { useState } from 'react';
import type { Candidate, Dispatch } from '../../../contract/api/dispatch/dispatch.ts';
import { isAssignable } from '../../../contract/rules/dispatch.ts';
import { usualEtaMinutes } from '../../../contract/rules/urgent-calls.ts';
import { useCommonTexts } from '../../i18n/common.ts';
import { useFormat } from '../../i18n/format.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog, SheetFoot } from '../../ui/Dialog.tsx';
import { Checkbox, Choice, ChoiceGroup } from '../../ui/forms/Choice.tsx';
import { NumberField, TextField } from '../../ui/forms/Field.tsx';
import { Form } from '../../ui/forms/Form.tsx';
import { SearchField } from '../../ui/forms/SearchField.tsx';
import { Failure, Notice } from '../../ui/Notice.tsx';
import { Loaded } from '../../ui/States.tsx';
import { useDispatch } from './api.ts';
import { type AssignForm, type AssignProps, useAssignForm } from './assign-form.ts';
import { CallWorker } from './CallWorker.tsx';
import { CandidateLine } from './CandidateLine.tsx';
import { Conditions } from './Conditions.tsx';
import { toLocalTime } from './local-time.ts';
import { useDispatchTexts } from './texts.ts';

/** Assigns a pending request, or reassigns a booked one. `subject` says what the work is and where. */
export function AssignSheet({ subject, ...props }: AssignProps & { subject?: string[] }) {
  const t = useDispatchTexts();
  const format = useFormat();
  return (
    <Dialog title={t('assignTitle', { id: props.requestId })} onClose={props.onClose} isWide>
      {subject && (
        <p className="-mt-4 line-clamp-2 wrap-anywhere text-muted">
          {format.list(subject.map((fact) => `\u2068${fact}\u2069`))}
        </p>
      )}
      <Loaded query={useDispatch(props.requestId)}>
        {(dispatch) =>
          dispatch.can.assign || dispatch.can.reassign ? (
            <Assigning {...props} opened={dispatch} />
          ) : (
            <Notice tone="plain">{t('notPossible')}</Notice>
          )
        }
      </Loaded>
    </Dialog>
  );
}

function Assigning({ opened, ...props }: AssignProps & { opened: Dispatch }) {
  const t = useDispatchTexts();
  const common = useCommonTexts();
  const format = useFormat();
  const form = useAssignForm(props, opened);
  const { field, values, chosen, dispatch } = form;
  const { terms, assignment } = dispatch;
  const isAnswer = values.workerAgreed && assignment?.workerId === values.workerId;
  const { price, paymentMethod } = isAnswer ? assignment : terms;

  return (
    <Form {...form.props}>
      <div className="grid grid-cols-1 items-start gap-4 md:grid-cols-2 md:gap-6">
        <Workers form={form} />
        <div className="flex min-w-0 flex-col gap-3">
          <div>
            <p className="font-bold">
              {t('visitAt', { when: terms.startsAt ? format.appointment(terms.startsAt) : t('asSoonAs') })}
            </p>
            <p className="text-sm text-muted">
              {t('terms', { price: format.pounds(price), method: common(paymentMethod) })}
            </p>
          </div>
          {chosen && <Warnings worker={chosen} form={form} />}
          {dispatch.hasMoneyOnJob && (
            <Notice tone="waiting" icon={TriangleAlert}>
              {t('hasMoney')}
            </Notice>
          )}
          {assignment && assignment.workerId !== values.workerId && (
            <Notice tone="info">{t('replacesWaiting', { name: assignment.workerName })}</Notice>
          )}
          <TextField type="datetime-local" label={t('otherTime')} {...field('startsAt')} />
          {!terms.hasAddress && <TextField label={t('address')} hint={t('noAddress')} {...field('address')} />}
          {dispatch.needsCustomer && <Checkbox {...form.form.register('customerAgreed')}>{t('stillWanted')}</Checkbox>}
          <div className="flex flex-wrap items-center justify-between gap-2">
            <Checkbox {...form.form.register('workerAgreed')}>{t('workerAgreed')}</Checkbox>
            {chosen && <CallWorker worker={chosen} />}
          </div>
          {values.workerAgreed && !terms.startsAt && (
            <NumberField
              label={t('etaMinutes')}
              placeholder={String(usualEtaMinutes(chosen?.distanceKm ?? null))}
              {...field('etaMinutes')}
            />
          )}
          {dispatch.can.reassign && !values.workerAgreed && <p className="text-sm text-muted">{t('keptMeanwhile')}</p>}
        </div>
      </div>
      <SheetFoot>
        <Failure>{form.failure}</Failure>
        <Button type="submit" icon={values.workerAgreed ? Check : UserPlus} isBusy={form.isPending}>
          {t(values.workerAgreed ? 'bookNow' : 'ask')}
        </Button>
      </SheetFoot>
    </Form>
  );
}

function Workers({ form }: { form: AssignForm }) {
  const t = useDispatchTexts();
  // The worker whom the sheet opened with stays first, and so in sight.
  const [firstId] = useState(form.values.workerId);
  const rank = ({ workerId, state }: Candidate) =>
    workerId === firstId ? 0 : 1 + Number(state === 'declined' || state === 'replaced');
  const workers = form.found.filter(isAssignable).toSorted((a, b) => rank(a) - rank(b));
  form.form.register('workerId', { required: t('chooseWorker') });

  return (
    <div className="flex min-w-0 flex-col gap-3">
      <SearchField label={t('searchWorkers')} value={form.q} onSearch={form.search} />
      <ChoiceGroup
        label={t('worker')}
        isLabelHidden
        error={form.errorOf('workerId')}
        className="max-h-52 auto-rows-max overflow-y-auto p-0.5 md:max-h-96"
      >
        {workers.map((worker) => (
          <Choice
            key={worker.workerId}
            name="worker"
            checked={worker.workerId === form.values.workerId}
            onChange={() => form.set('workerId', worker.workerId)}
            className="px-3!"
          >
            <CandidateLine worker={worker} />
          </Choice>
        ))}
        {workers.length === 0 && <Notice tone="plain">{t('noneFound')}</Notice>}
      </ChoiceGroup>
    </div>
  );
}

function Warnings({ worker, form }: { worker: Candidate; form: AssignForm }) {
  const t = useDispatchTexts();
  const format = useFormat();
  const { conditions, freeAt, offerPrice } = worker;
  const takeFreeTime = freeAt && (
    <Button variant="outline" icon={CalendarClock} onClick={() => form.set('startsAt', toLocalTime(freeAt))}>
      {t('useFreeTime', { when: format.shortAppointment(freeAt) })}
    </Button>
  );

  return (
    <>
      <Conditions conditions={conditions} actions={takeFreeTime} />
      {offerPrice !== null && offerPrice < form.dispatch.terms.price && (
        <Notice tone="waiting" icon={TriangleAlert}>
          {t('lowerOffer', { price: format.pounds(offerPrice) })}
        </Notice>
      )}
    </>
  );
}
