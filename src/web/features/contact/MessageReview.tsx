import { Check, Mail } from 'lucide-react';
import type { ContactMessage } from '../../../contract/api/contact/contact.ts';
import { paths } from '../../../contract/rules/paths.ts';
import { useFormat } from '../../i18n/format.ts';
import { api } from '../../platform/api.ts';
import { useApi } from '../../platform/queries.ts';
import { Opens, ReasonSheet } from '../../platform/sheets/Sheets.tsx';
import { DetailHeader } from '../../shared/console/Queue.tsx';
import { Notice } from '../../ui/Notice.tsx';
import { Loaded } from '../../ui/States.tsx';
import { ContactRows, UserText } from '../../ui/Text.tsx';
import { useContactTexts } from './texts.ts';

export function MessageReview({ id }: { id: string }) {
  const t = useContactTexts();
  const format = useFormat();
  return (
    <Loaded query={useApi('GET /api/admin/contact-messages/{id}', { params: { id } })}>
      {(message) => (
        <div className="flex max-w-2xl flex-col gap-4">
          <DetailHeader back={paths.admin.messages()} title={message.name}>
            {format.moment(message.createdAt)}
          </DetailHeader>
          <UserText className="block card p-4">{message.message}</UserText>
          <dl className="flex flex-col gap-2 card p-4">
            <ContactRows {...message} />
          </dl>
          {message.closedAt ? (
            <Notice tone="success" title={t(message.isMailed ? 'replied' : 'closed')}>
              {message.answer && <UserText>{message.answer}</UserText>}
            </Notice>
          ) : (
            <Answers message={message} />
          )}
        </div>
      )}
    </Loaded>
  );
}

function Answers({ message: { id, email } }: { message: ContactMessage }) {
  const t = useContactTexts();
  const closeWith = (isMailed: boolean) => (answer: string) =>
    api('POST /api/admin/contact-messages/{id}/close', { params: { id }, body: { answer, isMailed } });
  return (
    <div className="grid gap-2 md:auto-cols-fr md:grid-flow-col">
      {email && (
        <Opens icon={Mail} label={t('reply')}>
          {(close) => (
            <ReasonSheet
              title={t('reply')}
              label={t('yourReply')}
              confirm={t('sendReply')}
              draft={`message-reply:${id}`}
              run={closeWith(true)}
              done={t('replied')}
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
