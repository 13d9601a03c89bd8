// The two kinds of question that come before a move: "are you sure?", and "why?".
import type { LucideIcon } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useWatch } from 'react-hook-form';
import { useCommonTexts } from '../i18n/common.ts';
import { useAction } from './actions.ts';
import { hasMovedOn } from './api.ts';
import { useApiForm, useRules } from './forms.ts';
import { Button, type Look } from '../ui/Button.tsx';
import { Phrases } from '../ui/Choice.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { TextArea } from '../ui/Field.tsx';
import { Form } from '../ui/Form.tsx';
import { Failure } from '../ui/Notice.tsx';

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

interface SheetProps {
  title: string;
  note?: string;
  confirm: string;
  icon?: LucideIcon;
  isDangerous?: boolean;
  done: string;
  failed?: string;
  onClose: () => void;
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

interface ReasonProps extends SheetProps {
  draft: string;
  label?: string;
  isOptional?: boolean;
  phrases?: string[];
  run: (reason: string) => Promise<unknown>;
}

export function ReasonSheet({
  title,
  note,
  confirm,
  icon,
  isDangerous,
  draft,
  label,
  isOptional,
  phrases,
  run,
  done,
  onClose,
}: ReasonProps) {
  const common = useCommonTexts();
  const rules = useRules();
  const { form, field, set, props, failure, isPending } = useApiForm({
    initial: { reason: '' },
    draft,
    send: ({ reason }) => run(reason),
    done,
    onDone: onClose,
  });
  const typed = useWatch({ control: form.control, name: 'reason' });

  return (
    <Dialog title={title} onClose={onClose}>
      <Form {...props}>
        {note && <p className="text-muted">{note}</p>}
        {phrases && (
          <Phrases
            label={common('readyReasons')}
            phrases={phrases}
            typed={typed}
            onPick={(phrase) => set('reason', phrase)}
          />
        )}
        <TextArea
          label={label ?? common('reason')}
          isOptional={isOptional}
          {...field('reason', isOptional ? undefined : rules.filled(common('enterDetails')))}
        />
        <Failure>{failure}</Failure>
        <Button type="submit" variant={isDangerous ? 'danger' : 'primary'} icon={icon} isBusy={isPending}>
          {confirm}
        </Button>
      </Form>
    </Dialog>
  );
}
