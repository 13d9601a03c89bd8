import { publicPictures } from '../media/pictures.ts';

export const promotionPhotos = publicPictures({ folder: 'promotion-photos', size: { side: 720 } });
