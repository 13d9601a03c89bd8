import { paths } from '../../../../contract/rules/paths.ts';
import { hoursCall, ownMenuCall } from '../../../features/calendar/calls.ts';
import { ownStatementCall } from '../../../features/commission/calls.ts';
import {
  offersCall,
  projectDaysCall,
  requestCall,
  requestsCall,
  tabCountsCall,
  workerDayCall,
} from '../../../features/requests/calls.ts';
import { ownWorkCall, statisticsCall, verificationCall } from '../../../features/workers/calls.ts';
import { firstPageOf } from '../../../platform/calls.ts';
import { availabilityCall } from '../../../shared/workers/calls.ts';
import type { Page, PageContent } from '../page.ts';

export const workerHome = {
  code: () => import('./WorkerHome.tsx'),
  data({ isFiltered, login }) {
    if (!login?.isWorkerApproved) return [];
    return [
      ownWorkCall,
      availabilityCall,
      workerDayCall(),
      hoursCall,
      ownStatementCall,
      verificationCall,
      statisticsCall,
      tabCountsCall,
      !isFiltered && firstPageOf(requestsCall({ tab: 'offers' })),
    ];
  },
} satisfies PageContent;

export const workerPages: Page[] = [
  { path: paths.earnings, layout: 'tabs', roles: ['Worker'], code: () => import('./Earnings.tsx') },
  { path: paths.statement, layout: 'tabs', roles: ['Worker'], code: () => import('./Statement.tsx') },
  { path: paths.workerAccount, layout: 'tabs', roles: ['Worker'], code: () => import('./WorkerAccount.tsx') },
  {
    path: paths.workerReach,
    layout: 'task',
    roles: ['Worker'],
    code: () => import('./WorkerReach.tsx'),
    data: () => [ownWorkCall],
  },
  {
    path: paths.workerHours,
    layout: 'task',
    roles: ['Worker'],
    code: () => import('./WorkerHours.tsx'),
    data: () => [hoursCall, ownMenuCall, ownWorkCall],
  },
  {
    path: paths.quote(':id'),
    layout: 'task',
    roles: ['Worker'],
    code: () => import('./Quote.tsx'),
    data: ({ params: { id = '' } }) => [requestCall(id), offersCall(id), projectDaysCall],
  },
  { path: paths.portfolio(':id?'), layout: 'task', roles: ['Worker'], code: () => import('./WorkerPortfolio.tsx') },
  { path: paths.workerDetails, layout: 'tabs', roles: ['Worker'], code: () => import('./WorkerDetails.tsx') },
];
