import type { Login } from '../../../contract/api/accounts/accounts.ts';
import { paths } from '../../../contract/rules/paths.ts';
import type { Call } from '../../platform/endpoints.ts';
import { matchPath, type Params } from './match-path.ts';
import type { Page } from './page.ts';
import { homePages } from './page-list.ts';

export interface FoundPage extends Partial<Page> {
  calls: Call[];
}

/** The page that this user would see at the address, with its calls. It is empty if the router would send them elsewhere. */
export function findPage(
  pages: Page[],
  { pathname, search }: { pathname: string; search: string },
  login: Login | undefined,
): FoundPage {
  function withCalls(page: Partial<Page>, params: Params): FoundPage {
    const calls = page.data?.({ params, isFiltered: search !== '', login }) ?? [];
    return { ...page, calls: calls.filter((call) => call !== false) };
  }

  if (pathname === paths.home) return withCalls(homePages[login?.role ?? 'guest'], {});
  for (const page of pages) {
    const params = matchPath(page.path, pathname);
    if (!params) continue;
    const isAllowed = !page.roles || page.roles.some((role) => role === login?.role);
    return withCalls(isAllowed ? page : {}, params);
  }
  return { calls: [] };
}
