import type { PhotoUse } from '../../media/photos.ts';

export const isOnRequest: PhotoUse = (photo) => photo('requestId', 'is not', null);
export const isOnExtra: PhotoUse = (photo) => photo('extraId', 'is not', null);
