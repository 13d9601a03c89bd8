import { expect, test } from 'vitest';
import { after, DAY } from '../../../contract/rules/cairo-time.ts';
import { jpeg } from '../../testing/pictures.ts';
import { siteForFile } from '../../testing/site.ts';
import { addPhoto, forgetUnusedPhotos, photos, uploadPhoto } from './photos.ts';

const site = siteForFile();

const usedAs = (id) => (photo) => photo('id', '=', id);

/** Runs the sweep with these uses, a week from now, and returns the ids of the owner's photos that are left. */
async function sweep(owner, uses) {
  site.setClock(after(site.now(), 7 * DAY + 1));
  await forgetUnusedPhotos(uses).run(site.context(), {});
  await site.app.runtime.queue.settle();
  const left = site.context().db.selectFrom('requestPhotos').select('id').where('ownerId', '=', owner.id);
  return (await left.orderBy('id').execute()).map(({ id }) => id);
}

test('any one use keeps a photo', async () => {
  const owner = await site.customer();
  const upload = async () => (await uploadPhoto(site.context(), owner.id, jpeg)).id;
  const [first, second] = [await upload(), await upload(), await upload()];

  expect(await sweep(owner, [usedAs(first), usedAs(second)])).toEqual([first, second]);
});

test('files that two photos share are removed only with the last of them', async () => {
  const owner = await site.customer();
  const original = await uploadPhoto(site.context(), owner.id, jpeg);
  const key = original.url.split('/')[3];
  const copy = await addPhoto(site.context(), owner.id, key);
  const storedSizes = async () => {
    const files = await Promise.all(['large', 'small'].map((size) => photos.read(site.context(), key, size)));
    return files.filter((content) => content !== null).length;
  };

  expect(await sweep(owner, [usedAs(copy.id)])).toEqual([copy.id]);
  expect(await storedSizes()).toBe(2);

  expect(await sweep(owner, [usedAs(original.id)])).toEqual([]);
  expect(await storedSizes()).toBe(0);
});
