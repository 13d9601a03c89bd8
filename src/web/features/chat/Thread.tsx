import { ArrowDown } from 'lucide-react';
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { useShellTexts } from '../../shared/site/shell-texts.ts';
import emptyChat from '../../ui/art/empty-chat.svg';
import { Count } from '../../ui/Badge.tsx';
import { Button, IconButton } from '../../ui/Button.tsx';
import { Empty, Loaded, Skeleton } from '../../ui/States.tsx';
import { MessageList } from './MessageList.tsx';
import { renewMessage, useMarkRead, useMessages } from './messages.ts';
import { outbox } from './outbox.ts';
import { useChatTexts } from './texts.ts';
import { Unsent } from './Unsent.tsx';

const AT_FOOT_PX = 80;
const NEAR_PX = 300;

export function Thread({ chatId, userId }: { chatId: number; userId: string }) {
  const t = useChatTexts();
  const shell = useShellTexts();
  const scroller = useRef<HTMLDivElement>(null);
  const [isScrolledBack, setScrolledBack] = useState(false);
  const { query, messages, earlier, hasEarlier, loadEarlier } = useMessages(chatId);
  const waiting = outbox
    .useValue()
    .filter((one) => one.chatId === chatId && messages.every(({ clientId }) => clientId !== one.clientId));
  const unread = messages.filter(({ senderId, isRead }) => senderId !== userId && !isRead);
  useMarkRead(chatId, isScrolledBack ? undefined : unread.at(-1));

  // The column is reversed, so 0 is the bottom. It opens there, and earlier messages load above without moving it.
  const toLatest = () => scroller.current?.scrollTo({ top: 0 });
  const [lastWritten, lastId] = [waiting.at(-1)?.clientId, messages.at(-1)?.id];
  useEffect(() => {
    if (lastWritten) toLatest();
  }, [lastWritten]);
  const follow = useEffectEvent(() => isScrolledBack || toLatest());
  useEffect(() => {
    if (lastId) follow();
  }, [lastId]);

  function onScroll({ scrollTop, scrollHeight, clientHeight }: HTMLElement): void {
    setScrolledBack(scrollTop < -AT_FOOT_PX);
    if (hasEarlier && !earlier.isError && scrollHeight + scrollTop - clientHeight < NEAR_PX) loadEarlier();
  }

  return (
    <div className="relative min-h-0 flex-1 bg-sand-50">
      <div
        ref={scroller}
        role="log"
        aria-label={shell('messages')}
        // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- A keyboard must be able to scroll it.
        tabIndex={0}
        onScroll={({ currentTarget }) => onScroll(currentTarget)}
        className="absolute inset-0 flex flex-col-reverse overflow-y-auto overscroll-contain -outline-offset-2!"
      >
        <div className="flex flex-col gap-1.5 p-3">
          {hasEarlier && (
            <Button variant="tint" isBusy={earlier.isPending} onClick={loadEarlier} className="self-center">
              {t('earlier')}
            </Button>
          )}
          <Loaded query={query} skeleton={<Skeleton shape="h-14 w-2/3 rounded-card even:justify-self-end" />}>
            {() =>
              messages.length + waiting.length === 0 ? (
                <Empty picture={emptyChat} title={t('sayHello')} />
              ) : (
                <MessageList messages={messages} userId={userId} renew={renewMessage} />
              )
            }
          </Loaded>
          {waiting.map((outgoing) => (
            <Unsent key={outgoing.clientId} outgoing={outgoing} />
          ))}
        </div>
      </div>
      {isScrolledBack && (
        <div className="absolute end-3 bottom-3">
          <IconButton
            icon={ArrowDown}
            label={t('toLatest')}
            onClick={toLatest}
            className="rounded-full! border bg-white! shadow-floating"
          />
          <Count value={unread.length} className="absolute end-0 -top-1" />
        </div>
      )}
    </div>
  );
}
