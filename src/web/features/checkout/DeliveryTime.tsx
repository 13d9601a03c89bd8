import type { ComponentProps } from 'react';
import { useSlotTexts } from '../../shared/delivery/slot-texts.ts';
import { SlotPicker } from '../../shared/delivery/SlotPicker.tsx';
import { Section } from '../../ui/Page.tsx';

/** Shows nothing where the shop offers no slots. */
export function DeliveryTime(picker: ComponentProps<typeof SlotPicker>) {
  const t = useSlotTexts();
  if (!picker.choices?.slots.length) return null;
  return (
    <Section title={t('when')} className="card p-4">
      <SlotPicker {...picker} />
    </Section>
  );
}
