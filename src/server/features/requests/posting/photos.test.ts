import { readFileSync } from 'node:fs';
import { crc32 } from 'node:zlib';
import sharp from 'sharp';
import { beforeAll, expect, test } from 'vitest';
import { DAY } from '../../../../contract/rules/cairo-time.ts';
import { limits } from '../../../../contract/rules/limits.ts';
import { form, jpeg, picture } from '../../../testing/pictures.ts';
import { siteForFile } from '../../../testing/site.ts';

const site = siteForFile();
let customer;
beforeAll(async () => void (customer = await site.customer()));

const upload = (file, by = customer) => by.send('POST /api/requests/photos', form({ file }));
const download = async (url) => sharp(await site.guest.call(`GET ${url}`));

async function cornerOf(image) {
  const [red, , blue] = await image.extract({ left: 2, top: 2, width: 1, height: 1 }).raw().toBuffer();
  return red > blue ? 'red' : 'blue';
}

test('a photo taken sideways comes out upright at every size, without its GPS position', async () => {
  // Stored on its side: what is at the bottom here is at the left once it is turned.
  const redStrip = await sharp({ create: { width: 3000, height: 500, channels: 3, background: 'red' } })
    .png()
    .toBuffer();
  const sideways = await picture(3000, 2000)
    .composite([{ input: redStrip, gravity: 'south' }])
    .withMetadata({ orientation: 6 })
    .withExifMerge({ IFD3: { GPSLatitudeRef: 'N', GPSLatitude: '30/1 2/1 0/1' } })
    .jpeg()
    .toBuffer();
  const { url, thumbnailUrl } = (await upload(sideways)).data;

  for (const [address, width, height] of [
    [url, 1067, 1600],
    [thumbnailUrl, 213, 320],
  ]) {
    const image = await download(address);
    const metadata = await image.metadata();
    expect([metadata.width, metadata.height, metadata.exif, await cornerOf(image)]).toEqual([
      width,
      height,
      undefined,
      'red',
    ]);
  }
});

test('a HEIC photo, stored on its side, comes out upright', async () => {
  // Made with libheif from a 96 by 64 picture whose bottom is red, and marked as turned a quarter clockwise.
  const { data } = await upload(readFileSync(new URL('../../../testing/sideways.heic', import.meta.url)));
  const image = await download(data.url);
  const { width, height } = await image.metadata();
  expect([width, height, await cornerOf(image)]).toEqual([64, 96, 'red']);
});

test.each(['png', 'webp', 'avif'])('%s is taken by its content, whatever it is called', async (format) => {
  const { data } = await upload(await picture().toFormat(format).toBuffer());
  expect(await (await download(data.url)).metadata()).toMatchObject({ format: 'webp', width: 64, height: 40 });
});

/** A small file whose header claims a huge picture. */
async function claiming(width, height) {
  const png = await picture().png().toBuffer();
  png.writeUInt32BE(width, 16);
  png.writeUInt32BE(height, 20);
  png.writeUInt32BE(crc32(png.subarray(12, 29)), 29);
  return png;
}

test.each([
  ['text', Buffer.from('not a photo'), 400, 'photo.notAnImage'],
  ['an empty file', Buffer.alloc(0), 400, 'photo.notAnImage'],
  ['an SVG', Buffer.from('<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>'), 400, 'photo.notAnImage'],
  ['half a JPEG', jpeg.subarray(0, jpeg.length / 2), 400, 'photo.notAnImage'],
  ['121 megapixels', await claiming(11_000, 11_000), 413, 'photo.tooManyPixels'],
  ['a byte over 15 MB', Buffer.concat([jpeg], limits.photoBytes + 1), 413, 'photo.tooLarge'],
])('%s is refused, naming the field', async (_name, file, statusCode, code) => {
  expect(await upload(file)).toMatchObject({ statusCode, code, errors: { file: expect.any(String) } });
});

test('exactly 15 MB is taken', async () => {
  expect((await upload(Buffer.concat([jpeg], limits.photoBytes))).statusCode).toBe(200);
});

test("a photo serves one request of its uploader's, and one never used is forgotten", async () => {
  const [used, unused] = [(await upload(jpeg)).data, (await upload(jpeg)).data];
  const post = (by) => by.send('POST /api/requests', site.requestForm({ photoIds: [used.id] }));
  expect([
    (await post(await site.customer())).statusCode,
    (await post(customer)).statusCode,
    (await post(customer)).statusCode,
  ]).toEqual([400, 200, 400]);
  expect((await site.guest.send(`GET ${used.url.split('?')[0]}`)).statusCode).toBe(403);

  const uploadedAt = site.now();
  await site.pass(8 * DAY);
  site.setClock(uploadedAt);
  expect([
    (await site.guest.send(`GET ${used.url}`)).statusCode,
    (await site.guest.send(`GET ${unused.url}`)).statusCode,
  ]).toEqual([200, 404]);
});
