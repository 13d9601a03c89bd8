import { useEffect } from 'react';
import { useMatch } from 'react-router';
import type { Message } from '../../../contract/api/chat/chat.ts';
import { paths } from '../../../contract/rules/paths.ts';
import { api } from '../../platform/api.ts';
import { isLive } from '../../platform/connection.ts';
import { useHubEvent } from '../../platform/hub.ts';
import { reread } from '../../platform/queries.ts';
import { toastLink } from '../../ui/toasts.ts';
import { forgetClosedChats, refetchMessages, takeMessages } from './messages.ts';
import { flush } from './outbox.ts';
import { useChatTexts } from './texts.ts';

function rereadLists(): void {
  void reread('GET /api/Chat/conversations');
  void reread('GET /api/Chat/unread-count');
}

/** Keeps chats up to date, and sends the outbox, on every page. */
export function useLiveChat(userId: string): void {
  const t = useChatTexts();
  const openChatId = Number(useMatch(paths.chat(':chatId', '*'))?.params.chatId);
  const live = isLive.useValue();
  useEffect(() => {
    if (!live) return;
    forgetClosedChats();
    void flush();
  }, [live]);

  async function announce({ chatId, senderName: name }: Message): Promise<void> {
    const { link } = await api('GET /api/Chat/conversations/{chatId}', { params: { chatId } });
    toastLink(t('newFrom', { name }), link);
  }

  useHubEvent('Refetch', forgetClosedChats);
  useHubEvent('ChatRead', rereadLists);
  useHubEvent('ReceiveMessages', (news) => {
    if (typeof news === 'number') {
      void reread('GET /api/Chat/conversations/{chatId}');
      return void refetchMessages(news);
    }
    takeMessages(news);
    const latest = news.at(-1);
    // A batch of history has just been marked read, and the `ChatRead` event updates the lists for that.
    if (!latest || latest.isRead || news.length > 1) return;
    rereadLists();
    if (latest.senderId !== userId && latest.chatId !== openChatId) announce(latest).catch(() => undefined);
  });
}
