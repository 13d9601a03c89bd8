import { paths } from '../../../../contract/rules/paths.ts';
import type { Permission } from '../../../../contract/rules/staff.ts';
import type { Page } from '../page.ts';

export type ConsolePage = Pick<Page, 'path' | 'code'> & { permission: Permission };

export const consolePages: ConsolePage[] = [
  { path: paths.admin.home, permission: 'overview', code: () => import('./AdminHome.tsx') },
  { path: paths.admin.more, permission: 'overview', code: () => import('./AdminMore.tsx') },
  { path: paths.admin.workers(':userId?'), permission: 'ids', code: () => import('./AdminWorkers.tsx') },
  { path: paths.admin.enrolments(':userId?'), permission: 'ids', code: () => import('./AdminEnrolments.tsx') },
  { path: paths.admin.board, permission: 'requests', code: () => import('./AdminBoard.tsx') },
  { path: paths.admin.demand, permission: 'demand', code: () => import('./AdminDemand.tsx') },
  { path: paths.admin.caller(':userId?'), permission: 'requests', code: () => import('./AdminCaller.tsx') },
  { path: paths.admin.requests, permission: 'requests', code: () => import('./AdminRequests.tsx') },
  { path: paths.admin.request(':id'), permission: 'requests', code: () => import('./AdminRequest.tsx') },
  { path: paths.admin.people(':userId?'), permission: 'people', code: () => import('./AdminPeople.tsx') },
  { path: paths.admin.flags(':id?'), permission: 'people', code: () => import('./AdminFlags.tsx') },
  { path: paths.admin.messages(':id?'), permission: 'messages', code: () => import('./AdminMessages.tsx') },
  { path: paths.admin.statements(':userId?'), permission: 'commission', code: () => import('./AdminStatements.tsx') },
  { path: paths.admin.districts, permission: 'settings', code: () => import('./AdminDistricts.tsx') },
  { path: paths.admin.staff(':userId?'), permission: 'staff', code: () => import('./AdminStaff.tsx') },
  { path: paths.admin.audit, permission: 'audit', code: () => import('./AdminAudit.tsx') },
  { path: paths.admin.cases(':id?'), permission: 'requests', code: () => import('./AdminCases.tsx') },
  { path: paths.admin.visitAlerts(':id?'), permission: 'requests', code: () => import('./AdminVisitAlerts.tsx') },
  { path: paths.admin.chatReports(':id?'), permission: 'people', code: () => import('./AdminChatReports.tsx') },
  { path: paths.admin.orders(':id?'), permission: 'readOrder', code: () => import('./AdminOrders.tsx') },
  { path: paths.admin.runs(':id?'), permission: 'orders', code: () => import('./AdminRuns.tsx') },
  { path: paths.admin.menu(':id?'), permission: 'settings', code: () => import('./AdminMenu.tsx') },
  { path: paths.admin.products(':id?'), permission: 'products', code: () => import('./AdminProducts.tsx') },
  { path: paths.admin.families(':id?'), permission: 'products', code: () => import('./AdminFamilies.tsx') },
  { path: paths.admin.coupons(':id?'), permission: 'products', code: () => import('./AdminCoupons.tsx') },
  { path: paths.admin.shop(':tab?'), permission: 'products', code: () => import('./AdminShop.tsx') },
  { path: paths.admin.delivery(':tab?'), permission: 'orders', code: () => import('./AdminDelivery.tsx') },
  { path: paths.admin.settings(':tab?'), permission: 'settings', code: () => import('./AdminSettings.tsx') },
  { path: paths.admin.security, permission: 'overview', code: () => import('../accounts/Security.tsx') },
  { path: paths.admin.notifications, permission: 'overview', code: () => import('../accounts/Notifications.tsx') },
];
