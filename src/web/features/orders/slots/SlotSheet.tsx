import { Check } from 'lucide-react';
import { useState } from 'react';
import type { ChosenSlot, SlotChoices } from '../../../../contract/api/delivery/slots.ts';
import type { OrderSummary } from '../../../../contract/api/orders/orders.ts';
import { endsBefore } from '../../../../contract/rules/shop/delivery/delivery-slots.ts';
import { useAction } from '../../../platform/actions.ts';
import { api } from '../../../platform/api.ts';
import { useLogin } from '../../../platform/login.ts';
import { resolveSlot, writeSlot } from '../../../shared/delivery/slot-choice.ts';
import { useSlotTexts } from '../../../shared/delivery/slot-texts.ts';
import { useSlotWords } from '../../../shared/delivery/slot-words.ts';
import { SlotPicker } from '../../../shared/delivery/SlotPicker.tsx';
import { Button } from '../../../ui/Button.tsx';
import { Dialog, SheetFoot } from '../../../ui/Dialog.tsx';
import { Notice } from '../../../ui/Notice.tsx';
import { useOrderSlotTexts } from './texts.ts';

interface Props {
  order: OrderSummary;
  choices: SlotChoices | undefined;
  onClose: () => void;
}

export function SlotSheet({ order: { id, deliverySlot: present, neededBy }, choices, onClose }: Props) {
  const t = useOrderSlotTexts();
  const shared = useSlotTexts();
  const words = useSlotWords();
  const isAdmin = useLogin()?.role === 'Admin';
  // The order's own slot may be too near to be on offer any more.
  const [value, setValue] = useState(() => writeSlot(resolveSlot(choices, writeSlot(present)).slot));
  const choice = resolveSlot(choices, value);
  const { slot } = choice;

  const change = useAction(
    (deliverySlot: ChosenSlot) =>
      api('POST /api/orders/{id}/slot', { params: { id }, body: { deliverySlot, seen: { deliverySlot: present } } }),
    { done: t('changed'), onDone: onClose },
  );

  return (
    <Dialog title={shared('changeSlot')} onClose={onClose}>
      {choices?.suggested ? <SlotPicker {...choice} onChange={setValue} /> : <p>{t('noneFree')}</p>}
      {slot && neededBy && !endsBefore(slot, neededBy) && <Notice tone="waiting">{t('afterVisit')}</Notice>}
      {slot && (
        <SheetFoot>
          {isAdmin && <p className="text-sm text-muted">{t('buyerIsTold')}</p>}
          <Button
            icon={Check}
            isBusy={change.isPending}
            onClick={() => (writeSlot(slot) === writeSlot(present) ? onClose() : change.mutate(slot))}
          >
            {t('confirm', { slot: words.inSentence(slot) })}
          </Button>
        </SheetFoot>
      )}
    </Dialog>
  );
}
