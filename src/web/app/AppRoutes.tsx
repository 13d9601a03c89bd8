import { createRoutesFromElements, matchRoutes, Navigate, Route, useRoutes } from 'react-router';
import { legalPages } from '../../contract/rules/page-names.ts';
import { readLogin, useLogin } from '../platform/login.ts';
import { Only } from './layouts/Only.tsx';
import { Root } from './layouts/Root.tsx';
import { SiteShell } from './layouts/SiteShell.tsx';
import { loadAhead, page } from './page.tsx';
import Landing from './pages/site/Landing.tsx';

const homes = {
  // Most first visits start here, so it travels with the app's own code.
  guest: <Landing />,
  Customer: page(() => import('./pages/customer/CustomerHome.tsx')),
  Worker: page(() => import('./pages/worker/WorkerHome.tsx')),
  Admin: <Navigate to="/admin" replace />,
};

function Home() {
  return homes[useLogin()?.role ?? 'guest'];
}

const security = page(() => import('./pages/accounts/Security.tsx'));

const legal = page(() => import('./pages/site/Legal.tsx'));

const chat = page(() => import('./pages/jobs/Chat.tsx'));

const routes = createRoutesFromElements(
  <Route element={<Root />}>
    <Route element={<SiteShell hasTabs />}>
      <Route index element={<Home />} />
      <Route path="services" element={page(() => import('./pages/customer/WorkerDirectory.tsx'))} />
      <Route path="products-category/:productId?" element={page(() => import('./pages/shop/Shop.tsx'))} />
      <Route element={<Only roles={['Customer', 'Worker']} />}>
        <Route path="fav" element={page(() => import('./pages/shop/FavouriteProducts.tsx'))} />
        <Route path="orders" element={page(() => import('./pages/shop/OwnOrders.tsx'))} />
        <Route path="orders/:id" element={page(() => import('./pages/shop/Order.tsx'))} />
      </Route>
      <Route path="about" element={page(() => import('./pages/site/About.tsx'))} />
      {legalPages.map((name) => (
        <Route key={name} path={name} element={legal} />
      ))}
      <Route path="contact" element={page(() => import('./pages/site/Contact.tsx'))} />
      <Route element={<Only roles={['Customer', 'Worker', 'Admin']} />}>
        <Route path="notifications" element={page(() => import('./pages/accounts/Notifications.tsx'))} />
        <Route path="security" element={security} />
      </Route>
      <Route element={<Only roles={['Customer']} />}>
        <Route path="requests" element={page(() => import('./pages/customer/OwnRequests.tsx'))} />
        <Route path="fav-workers" element={page(() => import('./pages/customer/FavouriteWorkers.tsx'))} />
        <Route path="client-info" element={page(() => import('./pages/customer/CustomerAccount.tsx'))} />
      </Route>
      <Route element={<Only roles={['Worker']} />}>
        <Route path="earnings" element={page(() => import('./pages/worker/Earnings.tsx'))} />
        <Route path="statement" element={page(() => import('./pages/worker/Statement.tsx'))} />
        <Route path="account" element={page(() => import('./pages/worker/WorkerAccount.tsx'))} />
        <Route path="WorkerInfo" element={page(() => import('./pages/worker/WorkerDetails.tsx'))} />
      </Route>
      <Route path="*" element={page(() => import('./pages/site/NotFound.tsx'))} />
    </Route>

    <Route element={<Only roles={['Customer', 'Worker']} />}>
      <Route element={<SiteShell hasTabs hasFooter={false} />}>
        <Route path="chat" element={chat} />
      </Route>
      <Route element={<SiteShell />}>
        <Route path="chat/:chatId/:receiverId" element={chat} />
      </Route>
    </Route>

    {/* Tasks, whose main action takes the place of the tabs. */}
    <Route element={<SiteShell />}>
      <Route path="init" element={page(() => import('./pages/accounts/ChooseRole.tsx'))} />
      <Route path="auth/:role/:service" element={page(() => import('./pages/accounts/Auth.tsx'))} />
      <Route path="forgot-password" element={page(() => import('./pages/accounts/ForgotPassword.tsx'))} />
      <Route path="verify-otp" element={page(() => import('./pages/accounts/VerifyCode.tsx'))} />
      <Route path="reset-password" element={page(() => import('./pages/accounts/ResetPassword.tsx'))} />
      <Route path="demo/inbox" element={page(() => import('./pages/site/DemoInbox.tsx'))} />
      <Route path="products-details/:id" element={page(() => import('./pages/shop/ProductDetails.tsx'))} />
      <Route path="cart" element={page(() => import('./pages/shop/Cart.tsx'))} />
      <Route path="workers/:id" element={page(() => import('./pages/customer/WorkerProfile.tsx'))} />
      <Route element={<Only roles={['Customer']} />}>
        <Route path="add-service-request" element={page(() => import('./pages/customer/NewRequest.tsx'))} />
      </Route>
      <Route element={<Only roles={['Customer', 'Worker', 'Admin']} />}>
        <Route path="Offers/:id" element={page(() => import('./pages/jobs/RequestDetails.tsx'))} />
        <Route path="Offers/:id/receipt" element={page(() => import('./pages/jobs/JobReceipt.tsx'))} />
        <Route path="orders/:id/invoice" element={page(() => import('./pages/shop/OrderInvoice.tsx'))} />
      </Route>
    </Route>

    <Route element={<Only roles={['Admin']} />}>
      <Route path="admin" element={page(() => import('./layouts/ConsoleShell.tsx'))}>
        <Route index element={page(() => import('./pages/admin/AdminHome.tsx'))} />
        <Route path="more" element={page(() => import('./pages/admin/AdminMore.tsx'))} />
        <Route path="workers/:userId?" element={page(() => import('./pages/admin/AdminWorkers.tsx'))} />
        <Route path="requests" element={page(() => import('./pages/admin/AdminRequests.tsx'))} />
        <Route path="people/:userId?" element={page(() => import('./pages/admin/AdminPeople.tsx'))} />
        <Route path="flags/:id?" element={page(() => import('./pages/admin/AdminFlags.tsx'))} />
        <Route path="messages/:id?" element={page(() => import('./pages/admin/AdminMessages.tsx'))} />
        <Route path="statements/:userId?" element={page(() => import('./pages/admin/AdminStatements.tsx'))} />
        <Route path="audit" element={page(() => import('./pages/admin/AdminAudit.tsx'))} />
        <Route path="security" element={security} />
        <Route path="cases/:id?" element={page(() => import('./pages/admin/AdminCases.tsx'))} />
        <Route path="reports/:id?" element={page(() => import('./pages/admin/AdminChatReports.tsx'))} />
        <Route path="orders/:id?" element={page(() => import('./pages/admin/AdminOrders.tsx'))} />
        <Route path="products/:id?" element={page(() => import('./pages/admin/AdminProducts.tsx'))} />
        <Route path="shop/:tab?" element={page(() => import('./pages/admin/AdminShop.tsx'))} />
        <Route path="settings/:tab?" element={page(() => import('./pages/admin/AdminSettings.tsx'))} />
        <Route path="notifications" element={page(() => import('./pages/accounts/Notifications.tsx'))} />
      </Route>
    </Route>
  </Route>,
);

export function AppRoutes() {
  return useRoutes(routes);
}

export function loadCodeOf(pathname: string): Promise<unknown> {
  const elements = matchRoutes(routes, pathname)?.map(({ route }) => route.element) ?? [];
  if (pathname === '/') elements.push(homes[readLogin()?.role ?? 'guest']);
  return Promise.all(elements.map(loadAhead));
}
