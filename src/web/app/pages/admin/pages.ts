import { paths } from '../../../../contract/rules/paths.ts';
import type { Page } from '../page.ts';

export type ConsolePage = Pick<Page, 'path' | 'code'>;

export const consolePages: ConsolePage[] = [
  { path: paths.admin.home, code: () => import('./AdminHome.tsx') },
  { path: paths.admin.more, code: () => import('./AdminMore.tsx') },
  { path: paths.admin.workers(':userId?'), code: () => import('./AdminWorkers.tsx') },
  { path: paths.admin.requests, code: () => import('./AdminRequests.tsx') },
  { path: paths.admin.people(':userId?'), code: () => import('./AdminPeople.tsx') },
  { path: paths.admin.flags(':id?'), code: () => import('./AdminFlags.tsx') },
  { path: paths.admin.messages(':id?'), code: () => import('./AdminMessages.tsx') },
  { path: paths.admin.statements(':userId?'), code: () => import('./AdminStatements.tsx') },
  { path: paths.admin.districts, code: () => import('./AdminDistricts.tsx') },
  { path: paths.admin.audit, code: () => import('./AdminAudit.tsx') },
  { path: paths.admin.cases(':id?'), code: () => import('./AdminCases.tsx') },
  { path: paths.admin.visitAlerts(':id?'), code: () => import('./AdminVisitAlerts.tsx') },
  { path: paths.admin.chatReports(':id?'), code: () => import('./AdminChatReports.tsx') },
  { path: paths.admin.orders(':id?'), code: () => import('./AdminOrders.tsx') },
  { path: paths.admin.runs(':id?'), code: () => import('./AdminRuns.tsx') },
  { path: paths.admin.menu(':id?'), code: () => import('./AdminMenu.tsx') },
  { path: paths.admin.products(':id?'), code: () => import('./AdminProducts.tsx') },
  { path: paths.admin.families(':id?'), code: () => import('./AdminFamilies.tsx') },
  { path: paths.admin.coupons(':id?'), code: () => import('./AdminCoupons.tsx') },
  { path: paths.admin.shop(':tab?'), code: () => import('./AdminShop.tsx') },
  { path: paths.admin.delivery(':tab?'), code: () => import('./AdminDelivery.tsx') },
  { path: paths.admin.settings(':tab?'), code: () => import('./AdminSettings.tsx') },
  { path: paths.admin.security, code: () => import('../accounts/Security.tsx') },
  { path: paths.admin.notifications, code: () => import('../accounts/Notifications.tsx') },
];
