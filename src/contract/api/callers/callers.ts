// Finding the customer who is on the phone, or opening an account for one.
import { z } from 'zod';
import { callerStates, HOURS_TO_CORRECT_NUMBER, MINUTES_OF_FIRST_CALL } from '../../rules/callers.ts';
import { AddressBook } from '../addresses/addresses.ts';
import { endpoint } from '../endpoint.ts';
import * as field from '../fields.ts';
import { Delivery } from '../notifications/delivery.ts';
import { OrderSummary } from '../orders/orders.ts';
import { RequestSummary } from '../requests/requests.ts';

export const forClerks = { access: 'admin', permission: 'requests' } as const;
export const ByCaller = z.object({ userId: field.uuid });

export const calledBackOn = field
  .optional(field.phone)
  .describe("The number that you rang back, which must be the account's login number");

export const Caller = z.object({
  id: z.string(),
  name: z.string(),
  phone: z.string().nullable().describe('The login number. Without one, nothing can be done by phone'),
  state: z.enum(callerStates),
  canCorrectNumber: z.boolean(),
  correctionNeedsCallBack: z.boolean(),
  getsMessages: z.boolean().describe('False while the site has no provider of WhatsApp or SMS'),
  lastMessage: Delivery.nullable().describe("The last day's latest word of something done by phone"),
  addresses: AddressBook,
  requests: z.array(RequestSummary).describe('Those that are open, newest first'),
  orders: z.array(OrderSummary).describe('Those that are placed or on their way, newest first'),
});
export type Caller = z.output<typeof Caller>;

export const findCaller = endpoint({
  ...forClerks,
  route: 'GET /api/admin/callers',
  summary: 'The account that logs in with a number. A contact number, which nobody has verified, finds nothing',
  query: z.object({ phone: field.phone }),
  reply: z.object({
    phone: z.string(),
    userId: z.string().nullable(),
    isEnrolled: z
      .boolean()
      .describe('A worker was enrolled with this number. Opening an account for it blocks the claim'),
  }),
});

export const getCaller = endpoint({
  ...forClerks,
  route: 'GET /api/admin/callers/{userId}',
  summary: 'What a clerk needs during a call',
  params: ByCaller,
  reply: Caller,
});

export const NewCaller = z.object({
  phone: field.phone,
  name: field.name,
  lang: field.optional(field.oneOf(['ar', 'en'])).describe('Of the messages. Arabic by default'),
  isNewNumber: field.optional(z.boolean()).describe('Takes the number off an idle account. It needs `calledBackOn`'),
  calledBackOn,
});
export type NewCaller = z.output<typeof NewCaller>;

export const openCallerAccount = endpoint({
  ...forClerks,
  route: 'POST /api/admin/callers',
  summary: "Open a customer's account for a number. If it has one, `caller.exists` gives its `userId`",
  idempotent: true,
  rate: 'post',
  body: NewCaller,
  reply: Caller,
});

export const confirmIdleCaller = endpoint({
  ...forClerks,
  route: 'POST /api/admin/callers/{userId}/confirm',
  summary: "Record that an idle account's owner still has its number",
  params: ByCaller,
  body: z.object({ calledBackOn }),
  reply: Caller,
});

export const correctCallerNumber = endpoint({
  ...forClerks,
  route: 'PUT /api/admin/callers/{userId}/phone',
  summary: `Correct a mistyped number, within ${HOURS_TO_CORRECT_NUMBER} hours of opening the account and before its first login. After ${MINUTES_OF_FIRST_CALL} minutes it needs \`calledBackOn\`, the mistyped number`,
  rate: 'post',
  params: ByCaller,
  body: z.object({ phone: field.phone, calledBackOn, seen: field.seen }),
  reply: Caller,
});
