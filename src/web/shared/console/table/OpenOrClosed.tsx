import { pollInterval } from '../../../platform/connection.ts';
import type { Input } from '../../../platform/endpoints.ts';
import { useChosenParam } from '../../../platform/search-params.ts';
import { Filter } from '../../../ui/forms/Choice.tsx';
import { useConsoleTexts } from '../texts.ts';
import { type Sorted, useRows } from './params.ts';

const statuses = ['open', 'closed'] as const;

type QueueRoute = `GET /api/admin/${'cases' | 'visit-alerts' | 'chat-reports' | 'flags' | 'contact-messages' | 'runs'}`;

/** The props of a `PagedTable` whose rows stay open until staff close them. `oldestFirst` is the sort by age. */
export function useOpenOrClosed<R extends QueueRoute>(route: R, oldestFirst: string) {
  const [status] = useChosenParam('status', statuses);
  const usualOrder: Sorted | undefined = status === 'open' ? { sort: oldestFirst, order: 'asc' } : undefined;
  return { query: useRows(route, { status } as Input<R>['query'], { refetchInterval: pollInterval }), usualOrder };
}

export function OpenOrClosed() {
  const t = useConsoleTexts();
  const [status, setStatus] = useChosenParam('status', statuses);
  const options = statuses.map((value) => ({ value, label: t(value) }));
  return <Filter label={t('status')} options={options} value={status} onChange={setStatus} />;
}
