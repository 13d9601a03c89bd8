// What the log, a rebooking and a reminder all say of a completed job.
import { z } from 'zod';
import { BookedItem } from '../jobs/jobs.ts';
import { CityCode } from '../shapes.ts';

export const DoneWork = z.object({
  requestId: z.int(),
  serviceId: z.int(),
  description: z.string().describe('Empty if the customer only recorded it'),
  items: z.array(BookedItem).describe('As they were booked. Empty unless it came from the menu'),
  isInspection: z.boolean(),
  doneOn: z.iso.date(),
});
export type DoneWork = z.output<typeof DoneWork>;

export const HomeAddress = z.object({
  districtId: z.int().nullable().describe('Null for a place that is not in the list of districts'),
  city: CityCode,
  area: z.string(),
  street: z.string(),
  floor: z.string().nullable(),
  landmark: z.string().nullable(),
  lat: z.number().nullable(),
  long: z.number().nullable(),
});
export type HomeAddress = z.output<typeof HomeAddress>;
