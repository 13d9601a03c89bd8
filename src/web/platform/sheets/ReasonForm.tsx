import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { useControlTexts } from '../../i18n/controls.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog, SheetFoot } from '../../ui/Dialog.tsx';
import { Phrases } from '../../ui/forms/Choice.tsx';
import { TextArea } from '../../ui/forms/Field.tsx';
import { Form } from '../../ui/forms/Form.tsx';
import { Failure } from '../../ui/Notice.tsx';
import { useApiForm, useRules } from '../forms.ts';
import type { SheetProps } from './sheet-props.ts';

interface ReasonProps extends SheetProps {
  draft: string;
  label?: string;
  isOptional?: boolean;
  phrases?: string[];
  run: (reason: string) => Promise<unknown>;
  /** Under the note. */
  children?: ReactNode;
}

export function ReasonForm({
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
  children,
}: ReasonProps) {
  const common = useControlTexts();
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
        {children}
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
        <SheetFoot>
          <Button type="submit" variant={isDangerous ? 'danger' : 'primary'} icon={icon} isBusy={isPending}>
            {confirm}
          </Button>
        </SheetFoot>
      </Form>
    </Dialog>
  );
}
