import { Truck, TriangleAlert } from 'lucide-react';
import { useState } from 'react';
import type { DeliverySlot } from '../../../../contract/api/delivery/slots.ts';
import { endsBefore } from '../../../../contract/rules/shop/delivery/delivery-slots.ts';
import { useFormat } from '../../../i18n/format.ts';
import type { SlotChoice } from '../../../shared/delivery/slot-choice.ts';
import { useSlotTexts } from '../../../shared/delivery/slot-texts.ts';
import { useSlotWords } from '../../../shared/delivery/slot-words.ts';
import { SlotPicker } from '../../../shared/delivery/SlotPicker.tsx';
import { Button } from '../../../ui/Button.tsx';
import { Notice } from '../../../ui/Notice.tsx';

interface Props extends SlotChoice {
  /** When the visit starts. */
  neededBy: string;
  onChange: (value: string) => void;
}

/** When the ticked materials will come. The days and parts show only if the customer wants another time. */
export function MaterialsSlot({ neededBy, ...picker }: Props) {
  const t = useSlotTexts();
  const [isOpen, setOpen] = useState(false);
  const { slot } = picker;
  if (!picker.choices?.slots.length) return null;
  return (
    <div className="flex flex-col gap-2">
      {slot && (
        <div className="flex items-center gap-1 *:first:flex-1">
          <MaterialsArrival slot={slot} neededBy={neededBy} />
          {!isOpen && endsBefore(slot, neededBy) && (
            <Button variant="quiet" aria-label={t('changeSlot')} onClick={() => setOpen(true)} className="px-2!">
              {t('change')}
            </Button>
          )}
        </div>
      )}
      {(isOpen || !slot) && <SlotPicker {...picker} />}
    </div>
  );
}

export function MaterialsArrival({ slot, neededBy }: { slot: DeliverySlot; neededBy: string }) {
  const t = useSlotTexts();
  const format = useFormat();
  const words = useSlotWords();
  if (!endsBefore(slot, neededBy))
    return (
      <Notice tone="waiting" icon={TriangleAlert} title={t('afterVisit')}>
        {t('afterVisitHow', { slot: words.whole(slot) })}
      </Notice>
    );
  return (
    <Notice tone="info" icon={Truck}>
      <b className="block">{t('materialsCome', { slot: words.inSentence(slot) })}</b>
      {format.list([words.hours(slot), t('beforeVisit')])}
    </Notice>
  );
}

/** For the foot of a form, since the notice above may be out of view when the customer agrees. */
export function LateMaterials({ slot, neededBy }: { slot: DeliverySlot | null | undefined; neededBy: string }) {
  const t = useSlotTexts();
  if (!slot || endsBefore(slot, neededBy)) return null;
  return <span className="block text-sm font-bold text-amber-800">{t('afterVisit')}</span>;
}
