// Joins every feature's refusal texts. A code or a field problem that has no text fails to compile here.
import { accountRefusals } from './features/accounts/refusals.ts';
import { securityRefusals } from './features/accounts/totp/refusals.ts';
import { addressRefusals } from './features/addresses/refusals.ts';
import { calculatorRefusals } from './features/calculators/refusals.ts';
import { calendarRefusals } from './features/calendar/refusals.ts';
import { callerRefusals } from './features/callers/refusals.ts';
import { cartRefusals } from './features/cart/refusals.ts';
import { catalogRefusals } from './features/catalog/refusals.ts';
import { chatRefusals } from './features/chat/refusals.ts';
import { comingBackRefusals } from './features/coming-back/refusals.ts';
import { commissionRefusals } from './features/commission/refusals.ts';
import { contactRefusals } from './features/contact/refusals.ts';
import { couponRefusals } from './features/coupons/refusals.ts';
import { courierRefusals } from './features/couriers/refusals.ts';
import { deliveryRefusals } from './features/delivery/refusals.ts';
import { dispatchRefusals } from './features/dispatch/refusals.ts';
import { enrolmentRefusals } from './features/enrolment/refusals.ts';
import { flagRefusals } from './features/flags/refusals.ts';
import { jobRefusals } from './features/jobs/refusals.ts';
import { stageRefusals } from './features/jobs/stages/refusals.ts';
import { mediaRefusals } from './features/media/refusals.ts';
import { menuRefusals } from './features/menu/refusals.ts';
import { messagingRefusals } from './features/messaging/refusals.ts';
import { notificationRefusals } from './features/notifications/refusals.ts';
import { numberRefusals } from './features/numbers/refusals.ts';
import { orderRefusals } from './features/orders/refusals.ts';
import { deliverySlotRefusals } from './features/orders/slots/refusals.ts';
import { placeRefusals } from './features/places/refusals.ts';
import { portfolioRefusals } from './features/portfolios/refusals.ts';
import { privacyRefusals } from './features/privacy/refusals.ts';
import { promotionRefusals } from './features/promotions/refusals.ts';
import { assignmentRefusals } from './features/requests/assignments/refusals.ts';
import { menuJobRefusals } from './features/requests/menu-jobs/refusals.ts';
import { projectRefusals } from './features/requests/projects/refusals.ts';
import { requestRefusals } from './features/requests/refusals.ts';
import { urgentRefusals } from './features/requests/urgent/refusals.ts';
import { reviewRefusals } from './features/reviews/refusals.ts';
import { settingsRefusals } from './features/settings/refusals.ts';
import { tradeRefusals } from './features/trades/refusals.ts';
import { workerRefusals } from './features/workers/refusals.ts';
import { commonRefusals } from './platform/common-refusals.ts';
import { type AllRefusalTexts, joinRefusalTexts } from './platform/refusal-texts.ts';

export const refusalTexts: AllRefusalTexts = joinRefusalTexts([
  commonRefusals,
  settingsRefusals,
  tradeRefusals,
  placeRefusals,
  messagingRefusals,
  accountRefusals,
  securityRefusals,
  addressRefusals,
  notificationRefusals,
  mediaRefusals,
  workerRefusals,
  promotionRefusals,
  portfolioRefusals,
  catalogRefusals,
  calculatorRefusals,
  cartRefusals,
  deliveryRefusals,
  couponRefusals,
  orderRefusals,
  deliverySlotRefusals,
  courierRefusals,
  menuRefusals,
  jobRefusals,
  stageRefusals,
  calendarRefusals,
  requestRefusals,
  projectRefusals,
  menuJobRefusals,
  urgentRefusals,
  assignmentRefusals,
  dispatchRefusals,
  comingBackRefusals,
  commissionRefusals,
  enrolmentRefusals,
  numberRefusals,
  callerRefusals,
  reviewRefusals,
  chatRefusals,
  flagRefusals,
  contactRefusals,
  privacyRefusals,
]);
