import { photoWidths } from '../../../contract/rules/shop/photo-widths.ts';

/** How wide a product's photo is drawn, as `<img sizes>` takes it. */
export const photoSizes = { card: '(min-width: 768px) 220px, 133px', page: '(min-width: 768px) 450px, 320px' };

export const srcSetOf = (url: string) => photoWidths.map((width) => `${url}?width=${width} ${width}w`).join();
