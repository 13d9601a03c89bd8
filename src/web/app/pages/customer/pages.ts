import { paths } from '../../../../contract/rules/paths.ts';
import { profileCall } from '../../../features/accounts/calls.ts';
import { portfolioCall } from '../../../features/portfolios/calls.ts';
import { promotionShelfCall, workerPromotionsCall } from '../../../features/promotions/calls.ts';
import { customerAgendaCall, requestsCall } from '../../../features/requests/calls.ts';
import { workerFactsCall, workerReviewsCall } from '../../../features/reviews/calls.ts';
import { workerCall, workersCall } from '../../../features/workers/calls.ts';
import { firstPageOf } from '../../../platform/calls.ts';
import { addressBookCall } from '../../../shared/addresses/calls.ts';
import type { Page, PageContent } from '../page.ts';

export const customerHome = {
  code: () => import('./CustomerHome.tsx'),
  data: ({ isFiltered }) => [
    profileCall,
    customerAgendaCall,
    addressBookCall,
    !isFiltered && firstPageOf(requestsCall({})),
  ],
} satisfies PageContent;

export const customerPages: Page[] = [
  {
    path: paths.workerDirectory,
    layout: 'tabs',
    code: () => import('./WorkerDirectory.tsx'),
    data: ({ isFiltered }) => (isFiltered ? [] : [firstPageOf(workersCall({})), promotionShelfCall({})]),
  },
  {
    path: paths.worker(':id'),
    layout: 'task',
    code: () => import('./WorkerProfile.tsx'),
    data: ({ params: { id = '' } }) => [
      workerCall(id),
      portfolioCall(id),
      workerPromotionsCall(id),
      workerFactsCall(id),
      firstPageOf(workerReviewsCall(id)),
    ],
  },
  { path: paths.newRequest, layout: 'task', code: () => import('./NewRequest.tsx') },
  { path: paths.book, layout: 'task', code: () => import('./Book.tsx') },
  { path: paths.bookAgain(':id'), layout: 'task', roles: ['Customer'], code: () => import('./BookAgain.tsx') },
  { path: paths.homeLog(':home?'), layout: 'task', roles: ['Customer'], code: () => import('./HomeLog.tsx') },
  { path: paths.reminders, layout: 'task', roles: ['Customer'], code: () => import('./Reminders.tsx') },
  { path: paths.urgent, layout: 'task', code: () => import('./UrgentCall.tsx') },
  { path: paths.ownRequests, layout: 'tabs', roles: ['Customer'], code: () => import('./OwnRequests.tsx') },
  { path: paths.favouriteWorkers, layout: 'tabs', roles: ['Customer'], code: () => import('./FavouriteWorkers.tsx') },
  { path: paths.photoConsents, layout: 'tabs', roles: ['Customer'], code: () => import('./PhotoConsents.tsx') },
  { path: paths.customerAccount, layout: 'tabs', roles: ['Customer'], code: () => import('./CustomerAccount.tsx') },
];
