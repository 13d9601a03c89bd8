import { z } from 'zod';

/** What a worker's card shows of the portfolio. */
export const PortfolioPreview = z.object({
  count: z.int(),
  photos: z
    .array(z.object({ id: z.int(), thumbnailUrl: z.string(), isFromJob: z.boolean() }))
    .describe('The first few'),
});
export type PortfolioPreview = z.output<typeof PortfolioPreview>;
