import type { FieldValues } from 'react-hook-form';
import type { ServiceRequest } from '../../../../contract/api/requests/requests.ts';
import { hasMovedOn } from '../../../platform/api.ts';
import { useApiForm } from '../../../platform/forms.ts';
import { sendOnce } from '../../../platform/once.ts';
import type { ActiveCaller } from '../../../shared/console/callers/api.ts';
import { useCallerTexts } from '../../../shared/console/callers/texts.ts';

export interface AnswerProps {
  caller: ActiveCaller;
  request: ServiceRequest;
}

interface Options<Values> {
  name: string;
  initial: Values;
  send: (values: Values, options: { idempotencyKey: string }) => Promise<unknown>;
  onClose: () => void;
}

/** If the terms have moved on, its sheet closes, so that the clerk reads the new ones out before asking again. */
export function useYesForm<Values extends FieldValues>({ name, initial, send, onClose }: Options<Values>) {
  const t = useCallerTexts();
  return useApiForm({
    initial,
    send: (values) => sendOnce(`caller:${name}`, (idempotencyKey) => send(values, { idempotencyKey })),
    done: t('recorded'),
    onDone: onClose,
    onFailure(error) {
      if (hasMovedOn(error)) onClose();
      return false;
    },
  });
}
