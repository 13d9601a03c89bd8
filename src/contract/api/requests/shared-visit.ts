// The link for whoever is at home.
import { z } from 'zod';
import { progressSteps } from '../../rules/lifecycles/job.ts';
import { paymentMethods } from '../../rules/money.ts';
import { endpoint } from '../endpoint.ts';
import * as field from '../fields.ts';
import { ById, Instant } from '../shapes.ts';
import { Worker } from '../workers/workers.ts';
import { ServiceRequest } from './requests.ts';

export const shareVisit = endpoint({
  route: 'POST /api/requests/{id}/share',
  summary: 'Make the link for whoever is at home, unless there is one already. It is the `sharedLink` of the answer',
  access: 'customer',
  rate: 'post',
  params: ById,
  body: z.object({}),
  reply: ServiceRequest,
});

export const unshareVisit = endpoint({
  route: 'POST /api/requests/{id}/unshare',
  summary: 'Revoke the link for good. Sharing again makes another',
  access: 'customer',
  rate: 'post',
  params: ById,
  body: z.object({}),
  reply: ServiceRequest,
});

export const SharedVisit = z.object({
  serviceName: z.string(),
  visit: z
    .object({
      worker: Worker.pick({ name: true, profileImage: true, isFaceChecked: true }),
      isNewWorker: z.boolean().describe('The link was made when the job had another worker'),
      startsAt: Instant,
      arrivesAt: Instant.nullable(),
      progress: z.enum(progressSteps),
      isAtDoorWithoutCode: ServiceRequest.shape.isAtDoorWithoutCode,
      price: z.number().describe('The labour, with its approved extras, less any coupon'),
      paid: z.number().describe('What either side has recorded as paid of it'),
      paymentMethod: z.enum(paymentMethods),
      doorCode: z.string().nullable().describe('Null once five wrong codes have stopped it'),
    })
    .nullable()
    .describe('Null while a menu job is between two workers'),
});
export type SharedVisit = z.output<typeof SharedVisit>;

export const readSharedVisit = endpoint({
  route: 'POST /api/shared-visit',
  summary: 'What a link shows. It only reads, and is a POST to keep the token out of logs. An ended link is not found',
  access: 'public',
  body: z.object({ token: field.token.describe('The part of the link after `#`') }),
  reply: SharedVisit,
});
