import { useState } from 'react';
import { useWatch } from 'react-hook-form';
import type { Dispatch } from '../../../contract/api/dispatch/dispatch.ts';
import { now } from '../../i18n/clock.ts';
import { api } from '../../platform/api.ts';
import { useApiForm } from '../../platform/forms.ts';
import { toast } from '../../ui/toasts.ts';
import { closeIfOvertaken, useDispatch } from './api.ts';
import { fromLocalTime, toLocalTime } from './local-time.ts';
import { useDispatchTexts } from './texts.ts';

export interface AssignProps {
  requestId: number;
  /** Without it, the suggested worker is chosen. */
  workerId?: string;
  workerAgreed?: boolean;
  onClose: () => void;
}

export type AssignForm = ReturnType<typeof useAssignForm>;

/** `opened` is the request as the clerk saw it. If it changes meanwhile, the server refuses. */
export function useAssignForm({ requestId, workerId, workerAgreed = false, onClose }: AssignProps, opened: Dispatch) {
  const t = useDispatchTexts();
  const [{ version, can, suggested, assignment, terms }] = useState(opened);
  const [q, setQ] = useState('');
  // A yes by phone is to the time that the worker was asked for.
  const askedFor = assignment && assignment.workerId === workerId ? assignment.startsAt : null;
  const isOtherTime = askedFor && askedFor !== terms.startsAt && new Date(askedFor) > now();

  const form = useApiForm({
    initial: {
      workerId: workerId ?? suggested?.workerId ?? '',
      workerAgreed,
      customerAgreed: false,
      startsAt: isOtherTime ? toLocalTime(askedFor) : '',
      etaMinutes: '',
      address: '',
    },
    send: (values) =>
      api(can.reassign ? 'POST /api/admin/requests/{id}/reassign' : 'POST /api/admin/requests/{id}/assign', {
        params: { id: requestId },
        body: { ...values, startsAt: fromLocalTime(values.startsAt), version },
      }),
    onDone(request) {
      toast(t(request.assignment ? 'askedToast' : 'bookedToast'));
      onClose();
    },
    onFailure: closeIfOvertaken(onClose),
  });

  const values = { ...form.form.getValues(), ...useWatch({ control: form.form.control }) };
  const startsAt = fromLocalTime(values.startsAt);
  const dispatch = useDispatch(requestId, { startsAt }).data ?? opened;
  const found = useDispatch(requestId, { startsAt, q: q || undefined }).data?.workers ?? dispatch.workers;
  const chosen = [...found, ...dispatch.workers].find((worker) => worker.workerId === values.workerId);

  /** A worker who is no longer in sight must not stay chosen. */
  function search(text: string): void {
    setQ(text);
    form.set('workerId', '');
  }
  return { ...form, values, dispatch, found, chosen, q, search };
}
