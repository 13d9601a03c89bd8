import { StickyNote } from 'lucide-react';
import type { ComponentProps } from 'react';
import { useSlotTexts } from '../../shared/delivery/slot-texts.ts';
import { SlotPicker } from '../../shared/delivery/SlotPicker.tsx';
import { Disclosure } from '../../ui/Disclosure.tsx';
import { TextArea } from '../../ui/forms/Field.tsx';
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

/** The last row of a card. */
export function OrderNoteField({ typed, ...input }: { typed: string | undefined } & ComponentProps<'textarea'>) {
  const t = useSlotTexts();
  return (
    <div className="-mx-4 -mb-4 border-t *:border-0! *:shadow-none!">
      <Disclosure icon={StickyNote} title={t('note')} summary={typed}>
        <TextArea label={t('note')} isLabelHidden rows={2} placeholder={t('noteHint')} {...input} />
      </Disclosure>
    </div>
  );
}
