import { useState } from 'react';
import { limits } from '../../../../contract/rules/limits.ts';
import { TextArea } from '../../../ui/forms/Field.tsx';
import { NoteButton } from '../quantity/NoteButton.tsx';
import { useNoteTexts } from '../quantity/note-texts.ts';
import type { Picked } from './PickedQuantity.tsx';

export function PickedNote({ line: { name, note }, onChange }: { line: Picked; onChange: (note: string) => void }) {
  const t = useNoteTexts();
  const [wasAsked, setAsked] = useState(false);
  if (note === null && !wasAsked) return <NoteButton name={name} hasNote={false} onClick={() => setAsked(true)} />;
  return (
    <div className="min-w-0 flex-1">
      <TextArea
        ref={wasAsked ? focus : undefined}
        label={t('noteFor', { name })}
        isLabelHidden
        placeholder={t('note')}
        rows={2}
        maxLength={limits.lineNoteLength}
        value={note ?? ''}
        onChange={({ target }) => onChange(target.value)}
      />
    </div>
  );
}

function focus(field: HTMLTextAreaElement | null): void {
  field?.focus();
}
