// A customer's own calls, made by a clerk. Each takes the body of the customer's call, and answers with what staff may see.
import { z } from 'zod';
import { limits } from '../../rules/limits.ts';
import { WantedLine } from '../cart/cart.ts';
import { endpoint } from '../endpoint.ts';
import * as field from '../fields.ts';
import { MaterialsChoice } from '../jobs/materials.ts';
import { Checkout, Order } from '../orders/orders.ts';
import { Stopping } from '../projects/moves.ts';
import { BookingForm } from '../requests/menu-jobs.ts';
import * as moves from '../requests/moves.ts';
import { Acceptance } from '../requests/offers.ts';
import { RequestForm, ServiceRequest } from '../requests/requests.ts';
import { CallForm } from '../requests/urgent.ts';
import { ByCaller, calledBackOn, forClerks } from './callers.ts';

const making = { ...forClerks, idempotent: true, rate: 'post', params: ByCaller, reply: ServiceRequest } as const;
const answering = { ...making, params: ByCaller.extend({ id: field.id }), body: z.object({}) } as const;

export const postRequest = endpoint({
  ...making,
  route: 'POST /api/admin/callers/{userId}/requests',
  summary: 'Post a request for a caller',
  body: RequestForm,
});

export const postCall = endpoint({
  ...making,
  route: 'POST /api/admin/callers/{userId}/urgent-calls',
  summary: 'Call the nearest available workers for a caller',
  body: CallForm,
});

export const bookMenuJob = endpoint({
  ...making,
  route: 'POST /api/admin/callers/{userId}/bookings',
  summary: 'Book items of the menu for a caller',
  body: BookingForm,
});

export const acceptOffer = endpoint({
  ...answering,
  route: 'POST /api/admin/callers/{userId}/offers/{id}/accept',
  summary: "Record a caller's yes to an offer. A price above the budget, or any materials, needs `calledBackOn`",
  body: Acceptance.extend({ calledBackOn }),
});

export const approveExtra = endpoint({
  ...answering,
  route: 'POST /api/admin/callers/{userId}/extras/{id}/approve',
  summary: "Record a caller's yes to an extra, which always needs `calledBackOn`",
  body: MaterialsChoice.extend({ calledBackOn }),
});

export const declineExtra = endpoint({
  ...answering,
  route: 'POST /api/admin/callers/{userId}/extras/{id}/decline',
  summary: "Record a caller's no to an extra",
});

export const answerDate = endpoint({
  ...answering,
  route: 'POST /api/admin/callers/{userId}/requests/{id}/answer-date',
  summary: "Record a caller's answer to the date that the worker proposed",
  body: moves.answerDate.body,
});

export const completeJob = endpoint({
  ...answering,
  route: 'POST /api/admin/callers/{userId}/requests/{id}/complete',
  summary: "Record a caller's word that the job is done",
});

export const acceptStage = endpoint({
  ...answering,
  route: 'POST /api/admin/callers/{userId}/stages/{id}/accept',
  summary: 'Record that a caller accepts a delivered stage',
});

export const sayMissing = endpoint({
  ...answering,
  route: 'POST /api/admin/callers/{userId}/stages/{id}/missing',
  summary: 'Record what a caller says that a delivered stage lacks',
  body: z.object({ reason: field.text }),
});

export const stopProject = endpoint({
  ...answering,
  route: 'POST /api/admin/callers/{userId}/requests/{id}/stop',
  summary: 'Record that a caller asks to stop a project, or agrees to',
  body: Stopping,
});

export const goOn = endpoint({
  ...answering,
  route: 'POST /api/admin/callers/{userId}/requests/{id}/go-on',
  summary: 'Record that a caller does not want a project stopped',
});

export const cancelRequest = endpoint({
  ...answering,
  route: 'POST /api/admin/callers/{userId}/requests/{id}/cancel',
  summary: 'Cancel a request or its job for a caller. Once the worker has said "finished", this opens a case',
  body: moves.cancel.body,
});

export const sendDoorCode = endpoint({
  ...answering,
  route: 'POST /api/admin/callers/{userId}/requests/{id}/door-code',
  summary: "Send a booked job's time and door code to the caller's number. Staff never see the code",
});

export const PhoneOrder = Checkout.safeExtend({
  items: field.list(WantedLine, limits.cartLines).min(1, field.problem('required')),
});
export type PhoneOrder = z.output<typeof PhoneOrder>;

export const placeOrder = endpoint({
  ...making,
  route: 'POST /api/admin/callers/{userId}/orders',
  summary: "Order these items for a caller, whose own cart stays as it is. Without `email`, it gets the account's",
  body: PhoneOrder,
  reply: Order,
});

export const cancelOrder = endpoint({
  ...answering,
  route: 'POST /api/admin/callers/{userId}/orders/{id}/cancel',
  summary: 'Cancel an order that has not shipped, for a caller',
  body: z.object({ reason: field.optional(field.text) }),
  reply: Order,
});

export const keepOrder = endpoint({
  ...answering,
  route: 'POST /api/admin/callers/{userId}/orders/{id}/keep',
  summary: 'Record that a caller keeps an order whose job has fallen through',
  reply: Order,
});
