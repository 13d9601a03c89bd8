import { expect, test, vi } from 'vitest';
import { fewAtATime } from '../../platform/files/photos.ts';
import { picture } from '../../testing/pictures.ts';
import { sitePicture } from './link-pictures.ts';

test("the site's picture waits its turn with the other pictures that are being encoded", async () => {
  const icon = await picture().resize(512, 512).png().toBuffer();
  let finish;
  const busy = new Promise((resolve) => (finish = resolve));
  for (let slot = 0; slot < fewAtATime.concurrency; slot += 1) void fewAtATime(() => busy);

  const drawn = sitePicture(icon);
  await vi.waitFor(() => expect(fewAtATime.pendingCount).toBe(1), 10_000).finally(finish);
  await drawn;
});
