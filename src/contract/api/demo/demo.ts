import { z } from 'zod';
import { endpoint } from '../endpoint.ts';
import * as field from '../fields.ts';
import { Instant } from '../shapes.ts';

export const readInbox = endpoint({
  route: 'GET /api/demo/inbox',
  summary: 'The latest mail that the demo would have sent, newest first',
  access: 'public',
  query: z.object({ email: field.optional(field.email) }),
  reply: z.array(
    z.object({ to: z.string(), subject: z.string(), text: z.string(), code: z.string().nullable(), sentAt: Instant }),
  ),
});
