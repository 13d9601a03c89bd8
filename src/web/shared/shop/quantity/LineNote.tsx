import clsx from 'clsx';
import { UserText } from '../../../ui/Text.tsx';

/** The shades or cuts that are asked for on a line. */
export function LineNote({ note, className }: { note: string | null | undefined; className?: string }) {
  if (!note) return null;
  return (
    <span className={clsx('block border-s-2 border-amber-800 ps-2 text-sm font-medium text-ink', className)}>
      <UserText>{note}</UserText>
    </span>
  );
}
