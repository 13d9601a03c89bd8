import { z } from 'zod';
import { dayParts } from '../../rules/shop/delivery-slots.ts';
import { Instant } from '../shapes.ts';

export const DeliverySlot = z.object({
  day: z.string().describe('YYYY-MM-DD, in Cairo'),
  part: z.enum(dayParts),
  from: z.string().describe("Cairo's time, as 09:00"),
  to: z.string(),
  startsAt: Instant,
  endsAt: Instant,
});
export type DeliverySlot = z.output<typeof DeliverySlot>;
