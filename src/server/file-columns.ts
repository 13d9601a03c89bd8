// Every column that names stored files, so that a backup can tell when one is missing. A backup may be of an older
// schema, so a column that a migration renames keeps its row here.
import { avatars } from './features/accounts/avatars.ts';
import { shopPhotos } from './features/catalog/photo-files.ts';
import { chatImages } from './features/chat/images.ts';
import { faces } from './features/enrolment/faces.ts';
import { photos } from './features/media/photos.ts';
import { sitePictures } from './features/media/site-pictures.ts';
import { voicePath } from './features/media/voice-notes.ts';
import { receipts } from './features/orders/payments/receipts.ts';
import { portfolioPictures } from './features/portfolios/photo-files.ts';
import { promotionPhotos } from './features/promotions/photos.ts';
import { logoPaths } from './features/settings/logo.ts';
import { idImages } from './features/workers/verification/id-images.ts';
import type { FileColumn } from './platform/backup/missing-files.ts';

export const fileColumns: FileColumn[] = [
  { table: 'users', column: 'avatar_key', pathsOf: avatars.paths },
  { table: 'workers', column: 'waiting_face_key', pathsOf: avatars.paths },
  { table: 'id_images', column: 'file_key', pathsOf: idImages.paths },
  { table: 'enrolments', column: 'face_key', pathsOf: faces.paths },
  { table: 'request_photos', column: 'file_key', pathsOf: photos.paths },
  { table: 'voice_notes', column: 'file_name', pathsOf: (fileName) => [voicePath(fileName)] },
  { table: 'chat_images', column: 'key', pathsOf: chatImages.paths },
  { table: 'categories', column: 'photo_key', pathsOf: shopPhotos.paths },
  { table: 'products', column: 'photo_keys', pathsOf: shopPhotos.paths },
  { table: 'orders', column: 'receipt_key', pathsOf: receipts.paths },
  { table: 'order_events', column: 'receipt_key', pathsOf: receipts.paths },
  { table: 'commission_receipts', column: 'picture_key', pathsOf: receipts.paths },
  { table: 'promotions', column: 'photo_key', pathsOf: promotionPhotos.paths },
  { table: 'portfolio_photos', column: 'file_key', pathsOf: portfolioPictures.paths },
  { table: 'services', column: 'picture_key', pathsOf: sitePictures.paths },
  { table: 'menu_pictures', column: 'key', pathsOf: sitePictures.paths },
  { table: 'settings', column: 'logo_key', pathsOf: logoPaths },
];
