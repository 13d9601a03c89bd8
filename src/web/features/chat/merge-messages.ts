import type { Message } from '../../../contract/api/chat/chat.ts';
import { limits } from '../../../contract/rules/limits.ts';

type Merged = Pick<Message, 'id' | 'senderId' | 'isRead'>;

/** History and news come by one event, in any order and more than once. `isEarlier` is for a page that was asked for by its place. */
export function mergeMessages<Item extends Merged>(known: Item[], batch: Item[], isEarlier = false): Item[] {
  const start = batch[0]?.id ?? 0;
  // A full history that does not reach back to what we hold may have a gap before it. Scrolling up fills that.
  const mayFollowGap = !isEarlier && batch.length === limits.messagesAtOnce && known.every(({ id }) => id !== start);
  const all = [...known.filter(({ id }) => !mayFollowGap || id > start), ...batch];

  // Reading a message reads all before it, and a slow answer cannot undo that.
  const readUpTo = new Map<string, number>();
  for (const { id, senderId, isRead } of all)
    if (isRead) readUpTo.set(senderId, Math.max(id, readUpTo.get(senderId) ?? 0));

  const byId = new Map<number, Item>();
  for (const message of all)
    byId.set(message.id, { ...message, isRead: message.id <= (readUpTo.get(message.senderId) ?? 0) });
  return [...byId.values()].sort((a, b) => a.id - b.id);
}
