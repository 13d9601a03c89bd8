import { expect, test } from 'vitest';
import { jpeg } from '../../testing/pictures.ts';
import { avatars } from '../accounts/avatars.ts';
import { shopPhotos } from '../catalog/photo-files.ts';
import { chatImages } from '../chat/images.ts';
import { receipts } from '../orders/payments/receipts.ts';
import { portfolioPictures } from '../portfolios/photo-files.ts';
import { promotionPhotos } from '../promotions/photos.ts';
import { idImages } from '../workers/verification/id-images.ts';
import { photos } from './photos.ts';
import { sitePictures } from './site-pictures.ts';

// Existing stores hold files under these names. Renaming a folder or a size would lose them.
test.each([
  [['avatars/KEY.webp'], avatars],
  [['chat-images/KEY-large.webp', 'chat-images/KEY-small.webp'], chatImages],
  [['id-images/KEY.sealed'], idImages],
  [['product-photos/KEY-160.webp', 'product-photos/KEY-400.webp', 'product-photos/KEY-960.webp'], shopPhotos],
  [['portfolio-photos/KEY-large.webp', 'portfolio-photos/KEY-small.webp'], portfolioPictures],
  [['promotion-photos/KEY.webp'], promotionPhotos],
  [['receipts/KEY.webp'], receipts],
  [['request-photos/KEY-large.webp', 'request-photos/KEY-small.webp'], photos],
  [['site-pictures/KEY.webp'], sitePictures],
])('an upload is stored as %j', async (paths, kind) => {
  const { key, files } = await kind.prepare({ keys: { seal: (content) => content } }, jpeg, 'file');
  expect(files.map(({ path }) => path.replace(key, 'KEY'))).toEqual(paths);
});
