import { MessageCircle } from 'lucide-react';
import { useLocation, useNavigate } from 'react-router';
import { defineTexts } from '../../i18n/define-texts.ts';
import { useAction } from '../../platform/actions.ts';
import { api } from '../../platform/api.ts';
import { loginPathFor, useLogin } from '../../platform/login.ts';
import { remember } from '../../platform/queries.ts';
import { Button, IconButton } from '../../ui/Button.tsx';

const useTexts = defineTexts({
  startFailed: { ar: 'حدث خطأ أثناء بدء المحادثة', en: 'The chat could not be started' },
  messageNamed: { ar: 'ابعت رسالة لـ {{name}}', en: 'Message {{name}}' },
  message: { ar: 'ابعت رسالة', en: 'Send a message' },
});

/** Opens the chat with this person. With `name`, it is an icon alone. */
export function ChatButton({ receiverId, name }: { receiverId: string; name?: string }) {
  const t = useTexts();
  const navigate = useNavigate();
  const location = useLocation();
  const login = useLogin();
  const start = useAction(() => api('POST /api/Chat/start', { body: { receiverId } }), {
    failed: t('startFailed'),
    onDone(chat) {
      remember('GET /api/Chat/conversations/{chatId}', { params: { chatId: chat.chatId } }, chat);
      void navigate(chat.link);
    },
  });
  const open = () => (login ? start.mutate() : void navigate(loginPathFor(location)));

  return name ? (
    <IconButton
      icon={MessageCircle}
      label={t('messageNamed', { name })}
      aria-busy={start.isPending}
      onClick={open}
      className="bg-petrol-100 text-petrol-700 aria-busy:animate-pulse"
    />
  ) : (
    <Button variant="tint" icon={MessageCircle} isBusy={start.isPending} onClick={open}>
      {t('message')}
    </Button>
  );
}
