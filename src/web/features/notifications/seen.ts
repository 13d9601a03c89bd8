import { useEffect } from 'react';
import { useLocation } from 'react-router';
import { paths } from '../../../contract/rules/paths.ts';
import { api } from '../../platform/api.ts';
import { useApi } from '../../platform/queries.ts';
import { useHasPhones } from '../../shared/site/site.ts';

/** The pages on which a person answers a notice. */
function isAnsweredAt(path: string): boolean {
  const id = path.split('/').at(-1) ?? '';
  return [
    paths.request(id),
    paths.admin.request(id),
    paths.orders(id),
    paths.workerDetails,
    paths.photoConsents,
  ].includes(path);
}

/** Tells the server when the user is looking at the page of an unread notice, which saves a paid message about it. */
export function useReportSeen(): void {
  const { pathname: link } = useLocation();
  const enabled = useHasPhones() && isAnsweredAt(link);
  const unread = useApi('GET /api/notifications/unread-count', {}, { enabled }).data?.count;

  useEffect(() => {
    if (!enabled || !unread) return undefined;
    // If this fails, the user only gets a message that was not needed.
    const report = () =>
      void (document.hidden || api('POST /api/notifications/seen', { body: { link } }).catch(() => undefined));
    report();
    document.addEventListener('visibilitychange', report);
    return () => document.removeEventListener('visibilitychange', report);
  }, [enabled, link, unread]);
}
