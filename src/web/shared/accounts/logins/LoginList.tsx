import type { UseQueryResult } from '@tanstack/react-query';
import { type LucideIcon, Check, LogOut, Monitor, MonitorSmartphone, Smartphone, Tablet } from 'lucide-react';
import { useId } from 'react';
import type { OpenLogin } from '../../../../contract/api/accounts/logins.ts';
import { HOUR } from '../../../../contract/rules/cairo-time.ts';
import { useNow } from '../../../i18n/clock.ts';
import { useFormat } from '../../../i18n/format.ts';
import { useAction } from '../../../platform/actions.ts';
import { ConfirmSheet, Opens } from '../../../platform/sheets/Sheets.tsx';
import { Badge } from '../../../ui/Badge.tsx';
import { Button } from '../../../ui/Button.tsx';
import { Section } from '../../../ui/Page.tsx';
import { Loaded, Skeleton } from '../../../ui/States.tsx';
import { useLoginTexts } from './texts.ts';

interface Props {
  query: UseQueryResult<OpenLogin[]>;
  note?: string;
  endOne: (loginId: string) => Promise<unknown>;
  /** Ends all but the login that the page is using. */
  endAll: () => Promise<unknown>;
}

export function LoginList({ query, note, endOne, endAll }: Props) {
  const t = useLoginTexts();
  const others = query.data?.filter(({ isCurrent }) => !isCurrent).length ?? 0;
  const endAllLabel = t(others === query.data?.length ? 'endAll' : 'endOthers');
  return (
    <Section title={t('title')} className="card p-4">
      {note && <p className="-mt-2 text-sm text-muted">{note}</p>}
      <Loaded query={query} skeleton={<Skeleton count={1} shape="h-18 rounded-control" />}>
        {(logins) =>
          logins.length === 0 ? (
            <p className="text-sm text-muted">{t('none')}</p>
          ) : (
            <ul className="-my-2 divide-y">
              {logins.map((login) => (
                <LoginRow key={login.id} login={login} end={() => endOne(login.id)} />
              ))}
            </ul>
          )
        }
      </Loaded>
      {others > 1 && (
        <Opens variant="tint" icon={LogOut} label={endAllLabel}>
          {(close) => (
            <ConfirmSheet
              title={endAllLabel}
              note={t('endAllNote')}
              confirm={endAllLabel}
              done={t('allEnded')}
              run={endAll}
              onClose={close}
            />
          )}
        </Opens>
      )}
    </Section>
  );
}

const handhelds: Partial<Record<string, LucideIcon>> = { Android: Smartphone, iPhone: Smartphone, iPad: Tablet };

function LoginRow({ login, end }: { login: OpenLogin; end: () => Promise<unknown> }) {
  const t = useLoginTexts();
  const format = useFormat();
  const nameId = useId();
  const ending = useAction(end, { done: t('ended') });
  const { startedAt, lastUsedAt, isCurrent } = login;
  const isRecent = useNow().getTime() - Date.parse(lastUsedAt) < HOUR;
  const browser = login.browser === 'app' ? t('app') : login.browser;
  const system = login.system && t(login.system);
  const Icon = login.system ? (handhelds[login.system] ?? Monitor) : MonitorSmartphone;

  return (
    <li className="flex items-center gap-3 py-3">
      <Icon size={24} className="flex-none text-petrol-700" />
      <div id={nameId} className="min-w-0 flex-1 text-sm text-muted">
        <p className="text-base font-bold text-ink">
          {browser && system ? t('on', { browser, system }) : (browser ?? system ?? t('unknown'))}
        </p>
        <p>{startedAt ? t('started', { when: format.moment(startedAt) }) : t('startedEarlier')}</p>
        {!isCurrent && <p>{t('lastUsed', { when: isRecent ? t('withinHour') : format.ago(lastUsedAt) })}</p>}
      </div>
      {isCurrent ? (
        <Badge tone="success" icon={Check}>
          {t('thisOne')}
        </Badge>
      ) : (
        <Button
          variant="quietDanger"
          aria-describedby={nameId}
          isBusy={ending.isPending}
          onClick={() => ending.mutate()}
          className="-me-2 flex-none px-2!"
        >
          {t('end')}
        </Button>
      )}
    </li>
  );
}
