import { z } from 'zod';
import { deliveryStates, phoneChannels } from '../../rules/delivery.ts';
import { endpoint } from '../endpoint.ts';
import * as field from '../fields.ts';
import { Delivery } from '../notifications/delivery.ts';
import { paged, PageQuery } from '../shapes.ts';

export const Messaging = z.object({
  dailyCap: z.int(),
  quietFrom: z.int().describe('An hour in Cairo. There are no quiet hours if it equals `quietUntil`'),
  quietUntil: z.int(),
  providers: z
    .array(
      z.object({
        name: z.string(),
        channel: z.enum(phoneChannels),
        webhook: z
          .object({ url: z.string(), verifyToken: z.string() })
          .nullable()
          .describe("What to enter on the provider's site, if it needs that to send reports"),
      }),
    )
    .describe('In the order in which they are tried'),
  today: z.object({
    used: z.int().describe('Counted against the cap'),
    sent: z.int(),
    failed: z.int(),
    noticesStopAt: z.int(),
    newNumbersStopAt: z.int(),
  }),
});
export type Messaging = z.output<typeof Messaging>;

export const getMessaging = endpoint({
  route: 'GET /api/admin/messaging',
  summary: "The WhatsApp and SMS providers, the daily cap and quiet hours, and today's totals",
  access: 'admin',
  permission: 'settings',
  reply: Messaging,
});

const hour = field.wholeNumber(0, 23);

export const MessagingChange = z.object({
  dailyCap: field.wholeNumber(0, 1_000_000).optional(),
  quietFrom: hour.optional(),
  quietUntil: hour.optional(),
  seen: field.seen,
});
export type MessagingChange = z.output<typeof MessagingChange>;

export const updateMessaging = endpoint({
  route: 'PUT /api/admin/messaging',
  summary: 'Change the daily cap or the quiet hours',
  access: 'admin',
  permission: 'settings',
  body: MessagingChange,
  reply: Messaging,
});

export const PhoneMessageRecord = Delivery.extend({
  id: z.int(),
  to: z.string(),
  channel: z.enum(phoneChannels),
  provider: z.string().nullable(),
  purpose: z.string(),
  isHeld: z.boolean().describe('It waits for the morning, or for a push to be read'),
  isFallback: z.boolean(),
  isDelivered: z.boolean().describe('The provider has reported that it reached the phone'),
});
export type PhoneMessageRecord = z.output<typeof PhoneMessageRecord>;

export const PhoneMessageFilter = PageQuery.extend({
  state: field.optional(field.oneOf(deliveryStates)),
  phone: field.optional(field.phone),
});
export type PhoneMessageFilter = z.output<typeof PhoneMessageFilter>;

export const listPhoneMessages = endpoint({
  route: 'GET /api/admin/messaging/messages',
  summary: 'The WhatsApp messages and SMS of the last 30 days, newest first, without their texts',
  access: 'admin',
  permission: 'settings',
  query: PhoneMessageFilter,
  reply: paged(PhoneMessageRecord),
});

export const PhoneTest = z.object({
  phone: field.phone,
  provider: field.optional(field.name).describe("A provider's name. The default is the first"),
  kind: field.optional(field.oneOf(['code', 'notice'])).describe('Which template it tries. The default is the code'),
});
export type PhoneTest = z.output<typeof PhoneTest>;

export const PhoneTestResult = Delivery.omit({ at: true }).extend({ providerId: z.string().nullable() });
export type PhoneTestResult = z.output<typeof PhoneTestResult>;

export const sendPhoneTest = endpoint({
  route: 'POST /api/admin/messaging/test',
  summary: "Send a test message now, and get the provider's answer",
  access: 'admin',
  permission: 'settings',
  rate: 'post',
  body: PhoneTest,
  reply: PhoneTestResult,
});
