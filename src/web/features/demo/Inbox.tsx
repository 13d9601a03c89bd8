import { useFormat } from '../../i18n/format.ts';
import { useApi } from '../../platform/queries.ts';
import mail from '../../ui/art/mail.svg';
import { Empty, Loaded } from '../../ui/States.tsx';
import { useDemoTexts } from './texts.ts';

const REFRESH_MS = 5000;

export function Inbox({ email }: { email: string }) {
  const t = useDemoTexts();
  const format = useFormat();
  const inbox = useApi('GET /api/demo/inbox', { query: { email } }, { refetchInterval: REFRESH_MS, gcTime: 0 });

  return (
    <Loaded query={inbox}>
      {(mails) =>
        mails.length === 0 ? (
          <Empty picture={mail} title={t('noMail')} />
        ) : (
          <ul className="flex flex-col gap-3">
            {mails.map(({ to, subject, text, code, sentAt }) => (
              <li key={`${to} ${sentAt}`} className="flex flex-col gap-2 card p-4">
                <p className="flex flex-wrap justify-between gap-x-3 text-xs text-muted">
                  <bdi dir="ltr" className="wrap-anywhere">
                    {to}
                  </bdi>
                  {format.moment(sentAt)}
                </p>
                <h2 dir="auto">{subject}</h2>
                {code && (
                  <p className="rounded-control bg-petrol-100 py-1 text-center text-3xl font-extrabold text-petrol-700 select-all">
                    {code}
                  </p>
                )}
                <p dir="auto" className="text-sm text-muted">
                  {text}
                </p>
              </li>
            ))}
          </ul>
        )
      }
    </Loaded>
  );
}
