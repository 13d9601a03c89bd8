// A portfolio has files of its own, so that deleting one leaves the job's photo, and the other way round.
import type { Scope } from '../../platform/context.ts';
import { checkSignature, type Signed, signUrl } from '../../platform/files/signed-url.ts';
import { storedPictures } from '../media/pictures.ts';

export const portfolioPictures = storedPictures({
  folder: 'portfolio-photos',
  sizes: { large: { side: 1280 }, small: { side: 256, isSquare: true } },
});

export type PhotoSize = 'small' | 'large';

interface Stored {
  fileKey: string;
  status: string;
  isPublic: boolean;
  areAccountsOpen: boolean;
}

const addressOf = ({ fileKey }: Stored, size: PhotoSize) => `/api/portfolio-photos/${fileKey}/${size}`;

/** It is signed with the address, so that a removal or a suspension ends the addresses that were given before it. */
const stateOf = ({ status, areAccountsOpen }: Stored) => `${status === 'removed'} ${areAccountsOpen}`;

export function photoUrl(scope: Scope, photo: Stored, size: PhotoSize): string {
  return photo.isPublic ? addressOf(photo, size) : signUrl(scope, addressOf(photo, size), stateOf(photo));
}

export function checkPhotoSignature(scope: Scope, photo: Stored, size: PhotoSize, signed: Signed): void {
  checkSignature(scope, addressOf(photo, size), signed, stateOf(photo));
}
