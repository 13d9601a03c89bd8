import { PencilLine } from 'lucide-react';
import { useNoteTexts } from './note-texts.ts';

export function NoteButton({ name, hasNote, onClick }: { name: string; hasNote: boolean; onClick: () => void }) {
  const t = useNoteTexts();
  return (
    <button
      type="button"
      aria-label={t(hasNote ? 'editFor' : 'addFor', { name })}
      onClick={onClick}
      className="flex min-h-12 w-fit items-center gap-1.5 text-sm font-bold text-petrol-700"
    >
      <PencilLine size={16} />
      {t(hasNote ? 'edit' : 'add')}
    </button>
  );
}
