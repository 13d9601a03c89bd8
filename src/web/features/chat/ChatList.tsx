import clsx from 'clsx';
import { Camera, MapPin, Mic } from 'lucide-react';
import { NavLink } from 'react-router';
import type { Chat } from '../../../contract/api/chat/chat.ts';
import { paths } from '../../../contract/rules/paths.ts';
import { useFormat } from '../../i18n/format.ts';
import { pollInterval } from '../../platform/connection.ts';
import { useLogin } from '../../platform/login.ts';
import { usePaged } from '../../platform/queries.ts';
import emptyChat from '../../ui/art/empty-chat.svg';
import { Count } from '../../ui/Badge.tsx';
import { ButtonLink } from '../../ui/Button.tsx';
import { Avatar } from '../../ui/pictures/Avatar.tsx';
import { Empty, PagedList } from '../../ui/States.tsx';
import { UserText } from '../../ui/Text.tsx';
import { useChatTexts } from './texts.ts';

const icons = { image: Camera, voice: Mic, location: MapPin };

const useChats = () => usePaged('GET /api/Chat/conversations', {}, { refetchInterval: pollInterval });

export function ChatList() {
  const t = useChatTexts();
  const isCustomer = useLogin()?.role === 'Customer';
  const chats = useChats();
  const empty = (
    <Empty
      picture={emptyChat}
      title={t('none')}
      action={isCustomer && <ButtonLink to={paths.workerDirectory}>{t('findWorker')}</ButtonLink>}
    >
      {t(isCustomer ? 'noneCustomer' : 'noneWorker')}
    </Empty>
  );
  return (
    <PagedList query={chats} empty={empty} shape="h-19 rounded-control" className="grid grid-cols-1 gap-1">
      {(chat) => <Item key={chat.chatId} chat={chat} />}
    </PagedList>
  );
}

function Item({ chat: { link, receiverName, receiverProfilePicture, lastMessage, unreadCount } }: { chat: Chat }) {
  const t = useChatTexts();
  const format = useFormat();
  if (!lastMessage) return null;
  const { kind, content, isOwn, sentAt } = lastMessage;
  const Icon = kind === 'text' ? undefined : icons[kind];

  return (
    <li>
      <NavLink
        to={link}
        className={({ isActive }) =>
          clsx('flex items-center gap-3 rounded-control p-3', isActive ? 'bg-petrol-100' : 'hover:bg-sand-50')
        }
      >
        <Avatar name={receiverName} photo={receiverProfilePicture} />
        <span className="grid min-w-0 flex-1 grid-cols-[minmax(0,1fr)_auto] items-center gap-x-2">
          <span className="truncate font-bold">
            <bdi>{receiverName}</bdi>
          </span>
          <time dateTime={sentAt} className="text-xs text-muted">
            {format.timeOrDay(sentAt)}
          </time>
          <span className={clsx('flex items-center gap-1 text-sm', unreadCount > 0 ? 'font-bold' : 'text-muted')}>
            {isOwn && <span>{t('you')}</span>}
            {Icon && <Icon size={16} />}
            <UserText className="line-clamp-1">{content || kind === 'text' ? content : t(kind)}</UserText>
          </span>
          <Count value={unreadCount} className="justify-self-end" />
        </span>
      </NavLink>
    </li>
  );
}

/** Beside the list, while no chat is open. */
export function ChooseChat() {
  const t = useChatTexts();
  return Boolean(useChats().data?.total) && <Empty picture={emptyChat} title={t('choose')} />;
}
