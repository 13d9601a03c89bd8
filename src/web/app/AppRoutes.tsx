import type { ReactElement } from 'react';
import { Navigate, type RouteObject, useRoutes } from 'react-router';
import { paths } from '../../contract/rules/paths.ts';
import { useLogin } from '../platform/login.ts';
import { Only } from './layouts/Only.tsx';
import { Root } from './layouts/Root.tsx';
import { SiteShell } from './layouts/SiteShell.tsx';
import { lazyPage } from './lazy-page.tsx';
import type { Layout, Page } from './pages/page.ts';
import { homePages, sitePages } from './pages/page-list.ts';

/** The console's list of pages loads with its layout, so that it adds nothing to what everyone else downloads. */
const consoleCode = () => import('./ConsoleRoutes.tsx');

const layouts: Record<Layout, ReactElement> = {
  tabs: <SiteShell hasTabs />,
  tabsWithoutFooter: <SiteShell hasTabs hasFooter={false} />,
  task: <SiteShell />,
};

const homes = {
  guest: lazyPage(homePages.guest.code).element,
  Customer: lazyPage(homePages.Customer.code).element,
  Worker: lazyPage(homePages.Worker.code).element,
  Admin: <Navigate to={paths.admin.home} replace />,
};

function Home() {
  return homes[useLogin()?.role ?? 'guest'];
}

function routeOf({ path, layout, roles, code }: Page): RouteObject {
  const page = { path, element: lazyPage(code).element };
  return { element: layouts[layout], children: [roles ? { element: <Only roles={roles} />, children: [page] } : page] };
}

const home = { element: layouts.tabs, children: [{ path: paths.home, element: <Home /> }] };
const staffConsole = {
  element: <Only roles={['Admin']} />,
  children: [{ path: `${paths.admin.home}/*`, element: lazyPage(consoleCode).element }],
};
const routes = [{ element: <Root />, children: [home, staffConsole, ...sitePages.map(routeOf)] }];

export function AppRoutes() {
  return useRoutes(routes);
}

export async function loadConsolePage(pathname: string): Promise<void> {
  await lazyPage(consoleCode).loadAhead();
  await (await consoleCode()).loadPageAt(pathname);
}
