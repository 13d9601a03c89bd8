import { CalendarClock } from 'lucide-react';
import { useWatch } from 'react-hook-form';
import type { ServiceRequest } from '../../../../contract/api/requests/requests.ts';
import { useFormat } from '../../../i18n/format.ts';
import { useApiForm } from '../../../platform/forms.ts';
import { Button } from '../../../ui/Button.tsx';
import { Dialog } from '../../../ui/Dialog.tsx';
import { Form } from '../../../ui/forms/Form.tsx';
import { Failure } from '../../../ui/Notice.tsx';
import { sendMove } from '../moves.ts';
import { useJobTexts } from '../texts.ts';
import { defaultSlot, type Slot, SlotFields } from './SlotFields.tsx';

export function DateSheet({
  request: { id: requestId, startsAt, staging },
  suggested,
  onClose,
}: {
  request: ServiceRequest;
  suggested?: Slot;
  onClose: () => void;
}) {
  const format = useFormat();
  const t = useJobTexts();
  const { form, set, errorOf, props, failure, isPending } = useApiForm({
    initial: suggested ?? defaultSlot(),
    draft: `date:${requestId}`,
    send: (slot) => sendMove(requestId, 'propose-date', slot),
    done: t('proposalSent'),
    onDone: onClose,
  });
  const slot = useWatch({ control: form.control }) as Slot;
  form.register('serviceDate');
  form.register('preferredTime');

  return (
    <Dialog title={t('proposeDate')} onClose={onClose}>
      <Form {...props}>
        <p className="text-muted">{t('currentDate', { when: format.appointment(startsAt) })}</p>
        {staging && <p className="font-bold">{t('movesEveryStage')}</p>}
        <SlotFields slot={slot} errorOf={errorOf} set={set} />
        <Failure>{failure}</Failure>
        <Button type="submit" icon={CalendarClock} isBusy={isPending}>
          {t('sendProposal')}
        </Button>
      </Form>
    </Dialog>
  );
}
