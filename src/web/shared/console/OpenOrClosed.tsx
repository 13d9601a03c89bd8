import type { ReactNode } from 'react';
import { pollInterval } from '../../platform/connection.ts';
import type { Input } from '../../platform/endpoints.ts';
import { type ItemOf, usePaged } from '../../platform/queries.ts';
import { useChosenParam } from '../../platform/search-params.ts';
import { Filter } from '../../ui/forms/Choice.tsx';
import { QueueList } from './Queue.tsx';
import { useConsoleTexts } from './texts.ts';

const statuses = ['open', 'closed'] as const;

type QueueRoute = `GET /api/admin/${'cases' | 'visit-alerts' | 'chat-reports' | 'flags' | 'contact-messages' | 'runs'}`;

/** A queue in the console whose items stay open until an admin closes them. */
export function OpenOrClosed<R extends QueueRoute>({
  route,
  children,
}: {
  route: R;
  children: (item: ItemOf<R>) => ReactNode;
}) {
  const t = useConsoleTexts();
  const [status, setStatus] = useChosenParam('status', statuses);
  const query = usePaged(route, { query: { status } } as Input<R>, { refetchInterval: pollInterval });
  return (
    <>
      <Filter
        label={t('status')}
        options={statuses.map((value) => ({ value, label: t(value) }))}
        value={status}
        onChange={setStatus}
      />
      <p className="text-xs text-muted">{t(status === 'open' ? 'oldestFirst' : 'newestFirst')}</p>
      <QueueList query={query}>{children}</QueueList>
    </>
  );
}
