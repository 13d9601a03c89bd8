// The two sheets that can come before an action: one asks for confirmation, and the other for a reason.
import { type ReactNode, useState } from 'react';
import { useCommonTexts } from '../../i18n/common.ts';
import { Button, type Look } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { useAction } from '../actions.ts';
import { hasMovedOn } from '../api.ts';
import { laterSheet } from './later-sheet.tsx';
import type { SheetProps } from './sheet-props.ts';

/** A button, and the sheet that it opens. */
export function Opens({
  label,
  children,
  ...look
}: Omit<Look, 'children'> & { label: string; children: (close: () => void) => ReactNode }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button {...look} onClick={() => setOpen(true)}>
        {label}
      </Button>
      {isOpen && children(() => setOpen(false))}
    </>
  );
}

export function ConfirmSheet({
  title,
  note,
  confirm,
  icon,
  isDangerous,
  run,
  done,
  failed,
  onClose,
  children,
}: SheetProps & { run: () => Promise<unknown>; children?: ReactNode }) {
  const common = useCommonTexts();
  const action = useAction(run, { done, failed, onDone: onClose });
  return (
    <Dialog title={title} onClose={onClose}>
      {note && <p>{note}</p>}
      {children}
      <div className="grid gap-2">
        <Button
          variant={isDangerous ? 'danger' : 'primary'}
          icon={icon}
          isBusy={action.isPending}
          onClick={() => action.mutate(undefined, { onError: (error) => hasMovedOn(error) && onClose() })}
        >
          {confirm}
        </Button>
        <Button variant="quiet" onClick={onClose}>
          {common('notNow')}
        </Button>
      </div>
    </Dialog>
  );
}

export const ReasonSheet = laterSheet(async () => (await import('./ReasonForm.tsx')).ReasonForm);
