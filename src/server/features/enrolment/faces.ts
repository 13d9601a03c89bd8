import { privatePictures } from '../media/pictures.ts';

/** An enrolled worker's photo. An avatar is public, so it becomes one only with the worker's consent. */
export const faces = privatePictures({ folder: 'enrolled-faces', size: { side: 640, isSquare: true } });
