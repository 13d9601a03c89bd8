import { MessageSquareOff, MessageSquareText } from 'lucide-react';
import type { Caller } from '../../../../contract/api/callers/callers.ts';
import { useFormat } from '../../../i18n/format.ts';
import { Notice } from '../../../ui/Notice.tsx';
import { useCallerTexts } from './texts.ts';

/** What became of the last message to a caller, so that the clerk promises none that did not go. */
export function MessageState({ caller: { getsMessages, lastMessage } }: { caller: Caller }) {
  const t = useCallerTexts();
  const format = useFormat();
  const { state, cause, at } = lastMessage ?? {};
  const time = at ? format.moment(at) : '';
  return (
    <div role="status" className="empty:hidden">
      {!getsMessages && (
        <Notice tone="waiting" icon={MessageSquareOff}>
          {t('noProvider')}
        </Notice>
      )}
      {getsMessages && state === 'queued' && <Notice tone="waiting">{t('sending')}</Notice>}
      {getsMessages && state === 'sent' && (
        <Notice tone="success" icon={MessageSquareText}>
          {t('sent', { time })}
        </Notice>
      )}
      {getsMessages && state === 'failed' && (
        <Notice tone="danger" icon={MessageSquareOff}>
          {t(cause === 'recipientRefused' ? 'unreachable' : 'unsent')}
        </Notice>
      )}
    </div>
  );
}
