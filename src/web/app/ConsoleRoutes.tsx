import { type RouteObject, useRoutes } from 'react-router';
import { paths } from '../../contract/rules/paths.ts';
import { Permitted } from './layouts/Permitted.tsx';
import { SecuredConsole } from './layouts/SecuredConsole.tsx';
import { lazyPage } from './lazy-page.tsx';
import { type ConsolePage, consolePages } from './pages/admin/pages.ts';
import { matchPath } from './pages/match-path.ts';
import { notFound } from './pages/site/pages.ts';

function routeOf({ path, permission, code }: ConsolePage): RouteObject {
  const element = <Permitted permission={permission}>{lazyPage(code).element}</Permitted>;
  return { path: path.slice(`${paths.admin.home}/`.length), element };
}

const unknown = { path: '*', element: lazyPage(notFound.code).element };
const twoStep = routeOf({
  path: paths.admin.twoStep,
  permission: 'totp',
  code: () => import('./pages/admin/AdminTwoStep.tsx'),
});
const routes = [twoStep, { element: <SecuredConsole />, children: [...consolePages.map(routeOf), unknown] }];

export default function ConsoleRoutes() {
  return useRoutes(routes);
}

export async function loadPageAt(pathname: string): Promise<void> {
  const page = consolePages.find(({ path }) => matchPath(path, pathname));
  if (page) await lazyPage(page.code).loadAhead();
}
