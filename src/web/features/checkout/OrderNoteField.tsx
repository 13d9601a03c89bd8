import { StickyNote } from 'lucide-react';
import type { ComponentProps } from 'react';
import { useSlotTexts } from '../../shared/delivery/slot-texts.ts';
import { Disclosure } from '../../ui/Disclosure.tsx';
import { TextArea } from '../../ui/forms/Field.tsx';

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
