// A chat's messages, as far as this page has seen them.
import { useMutation, useQuery } from '@tanstack/react-query';
import { useEffect, useEffectEvent } from 'react';
import type { Message } from '../../../contract/api/chat/chat.ts';
import { limits } from '../../../contract/rules/limits.ts';
import { api } from '../../platform/api.ts';
import { isLive, isVisible, pollInterval } from '../../platform/connection.ts';
import { invoke } from '../../platform/hub.ts';
import { queryClient } from '../../platform/queries.ts';
import { mergeMessages } from './merge-messages.ts';

const keyOf = (chatId: number) => ['messages', chatId];
const known = (chatId: number) => queryClient.getQueryData<Message[]>(keyOf(chatId));

/** A chat that has not been opened is left alone: a few stray messages would pass for its history. */
export function takeMessages(batch: Message[], isEarlier?: boolean): void {
  const chatId = batch[0]?.chatId ?? 0;
  if (queryClient.getQueryState(keyOf(chatId))) {
    queryClient.setQueryData(keyOf(chatId), mergeMessages(known(chatId) ?? [], batch, isEarlier));
  }
}

export function refetchMessages(chatId: number): Promise<void> {
  return queryClient.invalidateQueries({ queryKey: keyOf(chatId) });
}

/** What a closed chat has missed would be a gap among what it goes on to hear. */
export function forgetClosedChats(): void {
  queryClient.removeQueries({ queryKey: ['messages'], type: 'inactive' });
}

const history = (chatId: number, before?: number) =>
  api('GET /api/Chat/get-messages/{chatId}', { params: { chatId }, query: { before } });

/** The same message, with addresses that work. */
export async function renewMessage({ chatId, id }: Message): Promise<Message | undefined> {
  return (await history(chatId, id + 1)).at(-1);
}

export function useMessages(chatId: number) {
  const query = useQuery({
    queryKey: keyOf(chatId),
    async queryFn() {
      // The hub's answer comes as an event, and marks the chat read. That is right only when she has just opened it.
      if (isLive.get() && isVisible.get() && !known(chatId)) await invoke('GetMessages', chatId);
      else takeMessages(await history(chatId));
      return known(chatId) ?? [];
    },
    staleTime: 0,
    refetchInterval: () => (isLive.get() ? 5 : 1) * pollInterval(),
    meta: { isSettled: true },
  });

  const earlier = useMutation({
    mutationFn: (before: number) => history(chatId, before),
    onSuccess: (batch) => takeMessages(batch, true),
    meta: { rereadsItself: true },
  });
  const messages = query.data ?? [];
  const [first] = messages;
  const isAtStart =
    earlier.data &&
    earlier.data.length < limits.messagesAtOnce &&
    first?.id === (earlier.data[0]?.id ?? earlier.variables);

  return {
    query,
    earlier,
    messages,
    hasEarlier: messages.length >= limits.messagesAtOnce && !isAtStart,
    loadEarlier: () => first && !earlier.isPending && earlier.mutate(first.id),
  };
}

/** Marks what is on show as read, whenever she can see it and the server can hear. */
export function useMarkRead(chatId: number, unread: Message | undefined): void {
  const [live, visible] = [isLive.useValue(), isVisible.useValue()];
  const id = live && visible ? unread?.id : undefined;
  const mark = useEffectEvent(async () => {
    await invoke('MarkRead', chatId, id);
    if (unread) takeMessages([{ ...unread, isRead: true }]);
  });
  // If it fails the connection has gone, and its return tries again.
  useEffect(() => {
    if (id) mark().catch(() => undefined);
  }, [id]);
}
