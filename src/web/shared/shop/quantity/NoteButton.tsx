import clsx from 'clsx';
import { PencilLine } from 'lucide-react';
import { useNoteTexts } from './note-texts.ts';

interface Props {
  name: string;
  hasNote: boolean;
  /** Only the pencil, for the corner of a line in a list. */
  isBare?: boolean;
  onClick: () => void;
}

export function NoteButton({ name, hasNote, isBare, onClick }: Props) {
  const t = useNoteTexts();
  return (
    <button
      type="button"
      aria-label={t(hasNote ? 'editFor' : 'addFor', { name })}
      onClick={onClick}
      className={clsx(
        'flex min-h-12 items-center gap-1.5 text-sm font-bold text-petrol-700',
        isBare ? '-my-3 -me-3 w-12 flex-none justify-center' : 'w-fit',
      )}
    >
      <PencilLine size={isBare ? 20 : 16} />
      {!isBare && t(hasNote ? 'edit' : 'add')}
    </button>
  );
}
