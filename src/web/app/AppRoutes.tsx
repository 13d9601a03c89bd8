import { createRoutesFromElements, matchRoutes, Navigate, Route, useRoutes } from 'react-router';
import { legalPages } from '../../contract/rules/page-names.ts';
import { readLogin, useLogin } from '../platform/login.ts';
import { Only } from './layouts/Only.tsx';
import { Root } from './layouts/Root.tsx';
import { SiteShell } from './layouts/SiteShell.tsx';
import { loadAhead, page } from './page.tsx';
import Landing from './routes/Landing.tsx';

const homes = {
  // Most first visits start here, so it travels with the app's own code.
  guest: <Landing />,
  Customer: page(() => import('./routes/ClientHome.tsx')),
  Worker: page(() => import('./routes/WorkerHome.tsx')),
  Admin: <Navigate to="/admin" replace />,
};

function Home() {
  return homes[useLogin()?.role ?? 'guest'];
}

const security = page(() => import('./routes/Security.tsx'));

const legal = page(() => import('./routes/Legal.tsx'));

const chat = page(() => import('./routes/Chat.tsx'));

const routes = createRoutesFromElements(
  <Route element={<Root />}>
    <Route element={<SiteShell hasTabs />}>
      <Route index element={<Home />} />
      <Route path="services" element={page(() => import('./routes/Services.tsx'))} />
      <Route path="products-category/:productId?" element={page(() => import('./routes/Shop.tsx'))} />
      <Route element={<Only roles={['Customer', 'Worker']} />}>
        <Route path="fav" element={page(() => import('./routes/Fav.tsx'))} />
        <Route path="orders" element={page(() => import('./routes/MyOrders.tsx'))} />
        <Route path="orders/:id" element={page(() => import('./routes/Order.tsx'))} />
      </Route>
      <Route path="about" element={page(() => import('./routes/About.tsx'))} />
      {legalPages.map((name) => (
        <Route key={name} path={name} element={legal} />
      ))}
      <Route path="contact" element={page(() => import('./routes/Contact.tsx'))} />
      <Route element={<Only roles={['Customer', 'Worker', 'Admin']} />}>
        <Route path="notifications" element={page(() => import('./routes/Notifications.tsx'))} />
        <Route path="security" element={security} />
      </Route>
      <Route element={<Only roles={['Customer']} />}>
        <Route path="requests" element={page(() => import('./routes/MyRequests.tsx'))} />
        <Route path="fav-workers" element={page(() => import('./routes/FavWorkers.tsx'))} />
        <Route path="client-info" element={page(() => import('./routes/ClientInfo.tsx'))} />
      </Route>
      <Route element={<Only roles={['Worker']} />}>
        <Route path="earnings" element={page(() => import('./routes/Earnings.tsx'))} />
        <Route path="statement" element={page(() => import('./routes/Statement.tsx'))} />
        <Route path="account" element={page(() => import('./routes/WorkerAccount.tsx'))} />
        <Route path="WorkerInfo" element={page(() => import('./routes/WorkerInfo.tsx'))} />
      </Route>
      <Route path="*" element={page(() => import('./routes/NotFound.tsx'))} />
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
      <Route path="init" element={page(() => import('./routes/Init.tsx'))} />
      <Route path="auth/:role/:service" element={page(() => import('./routes/Auth.tsx'))} />
      <Route path="forgot-password" element={page(() => import('./routes/ForgotPassword.tsx'))} />
      <Route path="verify-otp" element={page(() => import('./routes/VerifyOtp.tsx'))} />
      <Route path="reset-password" element={page(() => import('./routes/ResetPassword.tsx'))} />
      <Route path="demo/inbox" element={page(() => import('./routes/DemoInbox.tsx'))} />
      <Route path="products-details/:id" element={page(() => import('./routes/ProductDetails.tsx'))} />
      <Route path="cart" element={page(() => import('./routes/Cart.tsx'))} />
      <Route path="workers/:id" element={page(() => import('./routes/WorkerProfile.tsx'))} />
      <Route element={<Only roles={['Customer']} />}>
        <Route path="add-service-request" element={page(() => import('./routes/AddServiceRequest.tsx'))} />
      </Route>
      <Route element={<Only roles={['Customer', 'Worker', 'Admin']} />}>
        <Route path="Offers/:id" element={page(() => import('./routes/Offers.tsx'))} />
        <Route path="Offers/:id/receipt" element={page(() => import('./routes/JobReceipt.tsx'))} />
        <Route path="orders/:id/invoice" element={page(() => import('./routes/OrderInvoice.tsx'))} />
      </Route>
    </Route>

    <Route element={<Only roles={['Admin']} />}>
      <Route path="admin" element={page(() => import('./layouts/ConsoleShell.tsx'))}>
        <Route index element={page(() => import('./routes/AdminHome.tsx'))} />
        <Route path="more" element={page(() => import('./routes/AdminMore.tsx'))} />
        <Route path="workers/:userId?" element={page(() => import('./routes/AdminWorkers.tsx'))} />
        <Route path="requests" element={page(() => import('./routes/AdminRequests.tsx'))} />
        <Route path="people/:userId?" element={page(() => import('./routes/AdminPeople.tsx'))} />
        <Route path="flags/:id?" element={page(() => import('./routes/AdminFlags.tsx'))} />
        <Route path="messages/:id?" element={page(() => import('./routes/AdminMessages.tsx'))} />
        <Route path="statements/:userId?" element={page(() => import('./routes/AdminStatements.tsx'))} />
        <Route path="audit" element={page(() => import('./routes/AdminAudit.tsx'))} />
        <Route path="security" element={security} />
        <Route path="cases/:id?" element={page(() => import('./routes/AdminCases.tsx'))} />
        <Route path="reports/:id?" element={page(() => import('./routes/AdminReports.tsx'))} />
        <Route path="orders/:id?" element={page(() => import('./routes/AdminOrders.tsx'))} />
        <Route path="products/:id?" element={page(() => import('./routes/AdminProducts.tsx'))} />
        <Route path="shop/:tab?" element={page(() => import('./routes/AdminShop.tsx'))} />
        <Route path="settings/:tab?" element={page(() => import('./routes/AdminSettings.tsx'))} />
        <Route path="notifications" element={page(() => import('./routes/Notifications.tsx'))} />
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
