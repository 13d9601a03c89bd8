import { LoaderCircle } from 'lucide-react';
import type { ReactNode } from 'react';
import { later } from '../../platform/later.tsx';
import { Notice } from '../../ui/Notice.tsx';
import { useTaskTexts } from './task-texts.ts';
import { readTaskToSend } from './waiting-task.ts';

// Only a guest who comes from the last step sees it, and that page has loaded it already.
const WaitingTaskCard = later(async () => (await import('./WaitingTaskCard.tsx')).WaitingTaskCard, {
  showsFailure: false,
});

/** Covers a form while it sends what its user confirmed as a guest. */
export function SendingTask({ children }: { children: string }) {
  return (
    <div
      role="status"
      className="fixed inset-0 z-30 grid grid-cols-[minmax(0,28rem)] place-content-center gap-4 bg-sand-50 p-4"
    >
      <LoaderCircle size={40} className="mx-auto animate-spin text-petrol-700" />
      <p className="text-center text-xl font-bold">{children}</p>
      <WaitingTaskCard task={readTaskToSend()} />
    </div>
  );
}

/** Heads a form whose task was stopped. The children say why, where the form knows. */
export function NotSentYet({ children }: { children?: ReactNode }) {
  const t = useTaskTexts();
  return (
    <Notice tone="waiting" title={t('notSent')}>
      {children ?? t('notSentHow')}
    </Notice>
  );
}
