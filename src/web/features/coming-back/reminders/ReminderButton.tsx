import { BellPlus, BellRing } from 'lucide-react';
import { laterSheet } from '../../../platform/sheets/later-sheet.tsx';
import { Opens } from '../../../platform/sheets/Sheets.tsx';
import type { Look } from '../../../ui/Button.tsx';
import { useReminders } from '../api.ts';
import { useReminderTexts, useRhythmWords } from './texts.ts';

const ReminderSheet = laterSheet(async () => (await import('./ReminderSheet.tsx')).ReminderSheet);

interface Props extends Pick<Look, 'variant' | 'className'> {
  requestId: number;
  /** By default it names the job's reminder, or offers one. */
  label?: string;
}

export function ReminderButton({ requestId, label, ...look }: Props) {
  const t = useReminderTexts();
  const { describe } = useRhythmWords();
  const reminder = useReminders().data?.find(({ requestIds }) => requestIds.includes(requestId));
  return (
    <Opens
      {...look}
      icon={reminder ? BellRing : BellPlus}
      label={label ?? (reminder ? describe(reminder) : t('remindMe'))}
    >
      {(close) => <ReminderSheet requestId={requestId} onClose={close} />}
    </Opens>
  );
}
