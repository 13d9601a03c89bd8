import * as cart from '../../../contract/api/cart/cart.ts';
import * as orders from '../../../contract/api/orders/orders.ts';
import { updateShopSettings } from '../../../contract/api/settings/settings.ts';
import { route } from '../../platform/http/route.ts';
import { readGuestLines } from '../cart/device-cart.ts';
import { readLines } from '../cart/lines.ts';
import { limitCouponGuesses } from '../coupons/limit-guesses.ts';
import { viewOrder } from '../orders/views/order-view.ts';
import { readShopSettings } from '../settings/shop-settings.ts';
import { offeredWays } from '../settings/ways-to-pay.ts';
import { changeShopSettings } from './change-shop-settings.ts';
import { placeOrder } from './place-order.ts';
import { quote } from './quote.ts';

export const checkoutRoutes = [
  route(cart.quoteCart, async (call) => quote(call, await readLines(call, call.user.id), call.query)),
  route(cart.quoteGuestCart, async (call) => quote(call, await readGuestLines(call, call.body.items), call.body)),
  route(orders.placeOrder, async (call) => {
    await limitCouponGuesses(call, call.body.couponCode);
    const offered = await offeredWays(call);
    return viewOrder(call, call.user, await call.transaction((tx) => placeOrder(tx, call.user, call.body, offered)));
  }),

  route(updateShopSettings, async (call) => {
    await call.transaction((tx) => changeShopSettings(tx, call, call.body));
    return readShopSettings(call);
  }),
];
