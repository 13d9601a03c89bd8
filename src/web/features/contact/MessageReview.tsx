import { Check, Mail, RotateCw } from 'lucide-react';
import type { ContactMessage } from '../../../contract/api/contact/contact.ts';
import { paths } from '../../../contract/rules/paths.ts';
import { useFormat } from '../../i18n/format.ts';
import { useAction } from '../../platform/actions.ts';
import { api } from '../../platform/api.ts';
import { useApi } from '../../platform/queries.ts';
import { Opens, ReasonSheet } from '../../platform/sheets/Sheets.tsx';
import { DeliveryNotice, pollWhileQueued } from '../../shared/console/DeliveryNotice.tsx';
import { DetailHeader } from '../../shared/console/DetailHeader.tsx';
import { Button } from '../../ui/Button.tsx';
import { Notice } from '../../ui/Notice.tsx';
import { Loaded } from '../../ui/States.tsx';
import { ContactRows, UserText } from '../../ui/Text.tsx';
import { useContactTexts } from './texts.ts';

export function MessageReview({ id }: { id: string }) {
  const format = useFormat();
  const query = useApi(
    'GET /api/admin/contact-messages/{id}',
    { params: { id } },
    { refetchInterval: ({ state }) => pollWhileQueued(state.data?.delivery) },
  );
  return (
    <Loaded query={query}>
      {(message) => (
        <div className="flex max-w-2xl flex-col gap-4">
          <DetailHeader back={paths.admin.messages()} title={message.name}>
            {format.moment(message.createdAt)}
          </DetailHeader>
          <UserText className="block card p-4">{message.message}</UserText>
          <dl className="flex flex-col gap-2 card p-4">
            <ContactRows {...message} />
          </dl>
          <Outcome message={message} />
          {!message.closedAt && <Answers message={message} />}
        </div>
      )}
    </Loaded>
  );
}

function closeMessage(id: number, answer: string, isMailed: boolean) {
  return api('POST /api/admin/contact-messages/{id}/close', { params: { id }, body: { answer, isMailed } });
}

/** What has been done about the message so far. An open one has an answer only if that answer failed. */
function Outcome({ message: { id, answer, isMailed, delivery, closedAt } }: { message: ContactMessage }) {
  const t = useContactTexts();
  const sendAgain = useAction((failed: string) => closeMessage(id, failed, true));
  const words = answer && <UserText className="block rounded-control bg-white p-3">{answer}</UserText>;

  if (closedAt && !isMailed)
    return (
      <Notice tone="success" title={t('closed')}>
        {words}
      </Notice>
    );
  if (!answer) return null;

  const again = !closedAt && (
    <Button icon={RotateCw} isBusy={sendAgain.isPending} onClick={() => sendAgain.mutate(answer)}>
      {t('sendAgain')}
    </Button>
  );
  return delivery ? (
    <DeliveryNotice delivery={delivery} title={t(`${delivery.state}Answer`)} actions={again}>
      {words}
    </DeliveryNotice>
  ) : (
    <Notice
      tone={closedAt ? 'plain' : 'danger'}
      title={t(closedAt ? 'unrecordedAnswer' : 'failedAnswer')}
      actions={again}
    >
      {words}
    </Notice>
  );
}

function Answers({ message: { id, email, answer: failedAnswer } }: { message: ContactMessage }) {
  const t = useContactTexts();
  const closeWith = (isMailed: boolean) => (answer: string) => closeMessage(id, answer, isMailed);
  return (
    <div className="grid gap-2 md:auto-cols-fr md:grid-flow-col">
      {email && (
        <Opens
          variant={failedAnswer ? 'outline' : 'primary'}
          icon={Mail}
          label={t(failedAnswer ? 'replyAfresh' : 'reply')}
        >
          {(close) => (
            <ReasonSheet
              title={t('reply')}
              note={t('replyNote')}
              label={t('yourReply')}
              confirm={t('sendReply')}
              draft={`message-reply:${id}`}
              run={closeWith(true)}
              done={t('replyQueued')}
              onClose={close}
            />
          )}
        </Opens>
      )}
      <Opens variant={email ? 'outline' : 'primary'} icon={Check} label={t(email ? 'close' : 'closeIt')}>
        {(close) => (
          <ReasonSheet
            title={t('closeIt')}
            label={t('note')}
            isOptional
            confirm={t('closeIt')}
            draft={`message-note:${id}`}
            run={closeWith(false)}
            done={t('closed')}
            onClose={close}
          />
        )}
      </Opens>
    </div>
  );
}
