import { Check, CheckCheck } from 'lucide-react';
import { Fragment, useRef, useState } from 'react';
import type { Message } from '../../../contract/api/chat/chat.ts';
import { cairoDay } from '../../../contract/rules/cairo-time.ts';
import { useFormat } from '../../i18n/format.ts';
import { VoicePlayer } from '../../shared/voice/VoicePlayer.tsx';
import { Avatar } from '../../ui/pictures/Avatar.tsx';
import { PhotoDialog } from '../../ui/pictures/PhotoDialog.tsx';
import { Bubble } from './Bubble.tsx';
import { useChatTexts } from './texts.ts';

type Renew = (message: Message) => Promise<Message | undefined>;

const dayOf = ({ sentAt }: Message) => cairoDay(new Date(sentAt));

/** `userId`'s messages are on the far side, with read ticks. `renew` gives a message with fresh signed addresses. */
export function MessageList({ messages, userId, renew }: { messages: Message[]; userId: string; renew: Renew }) {
  const format = useFormat();
  return messages.map((message, index) => {
    const before = messages[index - 1];
    const startsDay = !before || dayOf(before) !== dayOf(message);
    return (
      <Fragment key={message.id}>
        {startsDay && (
          <p className="mt-2 self-center rounded-full bg-sand-100 px-3 py-0.5 text-xs font-bold text-muted">
            {format.day(message.sentAt)}
          </p>
        )}
        <Sent
          message={message}
          isOwn={message.senderId === userId}
          startsRun={startsDay || before.senderId !== message.senderId}
          renew={renew}
        />
      </Fragment>
    );
  });
}

function Sent({
  message,
  isOwn,
  startsRun,
  renew,
}: {
  message: Message;
  isOwn: boolean;
  startsRun: boolean;
  renew: Renew;
}) {
  const t = useChatTexts();
  const format = useFormat();
  const { senderName, senderProfilePicture, content, thumbnail, voiceNote, lat, long, sentAt, isRead } = message;
  const Ticks = isRead ? CheckCheck : Check;

  const media = (
    <>
      {thumbnail && <Photo message={message} renew={renew} />}
      {voiceNote && (
        <VoicePlayer
          source={voiceNote.url}
          seconds={voiceNote.seconds}
          renew={async () => (await renew(message))?.voiceNote?.url}
          className="w-56 max-w-full"
        />
      )}
    </>
  );
  const footer = (
    <>
      <time dateTime={sentAt}>{format.time(sentAt)}</time>
      {isOwn && (
        <Ticks
          role="img"
          aria-hidden={false}
          aria-label={t(isRead ? 'read' : 'sent')}
          size={17}
          className={isRead ? 'text-petrol-700' : undefined}
        />
      )}
    </>
  );

  return (
    <Bubble
      isOwn={isOwn}
      avatar={startsRun && <Avatar name={senderName} photo={senderProfilePicture} size="tiny" />}
      name={startsRun ? senderName : undefined}
      place={lat !== null && long !== null ? { lat, long } : undefined}
      text={content}
      {...{ media, footer }}
    />
  );
}

function Photo({ message, renew }: { message: Message; renew: Renew }) {
  const t = useChatTexts();
  const [isOpen, setOpen] = useState(false);
  // The picture's signed addresses change every few minutes. Keeping the first ones avoids downloading it each time.
  const [{ thumbnail, fileBase64 }, setShown] = useState(message);
  const isRenewing = useRef(false);

  async function onError(): Promise<void> {
    if (isRenewing.current) return;
    isRenewing.current = true;
    const renewed = await renew(message).catch(() => undefined);
    if (renewed) setShown(renewed);
    isRenewing.current = false;
  }

  return (
    <>
      <button type="button" onClick={() => setOpen(true)} className="mt-1 rounded-control">
        <img
          src={thumbnail?.url}
          width={thumbnail?.width}
          height={thumbnail?.height}
          alt={t('image')}
          loading="lazy"
          onError={() => void onError()}
          className="max-h-72 min-h-16 w-60 rounded-control bg-sand-100 object-cover"
        />
      </button>
      {isOpen && (
        <PhotoDialog
          title={t('image')}
          url={fileBase64 ?? undefined}
          onError={() => void onError()}
          onClose={() => setOpen(false)}
        />
      )}
    </>
  );
}
