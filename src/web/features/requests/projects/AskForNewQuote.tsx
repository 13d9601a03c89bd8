import type { ReactNode } from 'react';
import { useProjectTexts } from './texts.ts';

/** In place of bargaining. Inside a chat it needs no button. */
export function AskForNewQuote({ chat }: { chat: ReactNode }) {
  const t = useProjectTexts();
  return (
    <div className="grid gap-2 rounded-control bg-sand-50 p-3">
      <p className="text-sm">{t('acceptedWhole')}</p>
      {chat}
    </div>
  );
}
