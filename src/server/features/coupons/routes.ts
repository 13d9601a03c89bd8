import * as api from '../../../contract/api/coupons/coupons.ts';
import { route } from '../../platform/http/route.ts';
import { listCoupons, readCoupon } from './queries.ts';
import { addCoupon, changeCoupon, deleteCoupon } from './save-coupon.ts';

export const couponRoutes = [
  route(api.listCoupons, (call) => listCoupons(call, call.query)),
  route(api.getCoupon, (call) => readCoupon(call, call.params.id)),
  route(api.addCoupon, async (call) =>
    readCoupon(call, await call.transaction((tx) => addCoupon(tx, call.user, call.body))),
  ),
  route(api.updateCoupon, async (call) =>
    readCoupon(call, await call.transaction((tx) => changeCoupon(tx, call.user, call.params.id, call.body))),
  ),
  route(api.deleteCoupon, (call) => call.transaction((tx) => deleteCoupon(tx, call.user, call.params.id))),
];
