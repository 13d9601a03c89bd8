import { publicPictures } from './pictures.ts';

/** The pictures that the operator uploads: the logo, and one for each trade. */
export const sitePictures = publicPictures({ folder: 'site-pictures', size: { side: 256 } });
