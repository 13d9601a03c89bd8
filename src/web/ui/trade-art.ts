import type { Service } from '../../contract/api/settings/settings.ts';
import ac from './art/trade-ac.svg';
import builder from './art/trade-builder.svg';
import carpenter from './art/trade-carpenter.svg';
import electrician from './art/trade-electrician.svg';
import painter from './art/trade-painter.svg';
import plumber from './art/trade-plumber.svg';
import toolbox from './art/product-box.svg';

const trades: Partial<Record<string, { picture: string; tint: string }>> = {
  plumber: { picture: plumber, tint: 'bg-petrol-100' },
  electrician: { picture: electrician, tint: 'bg-amber-100' },
  ac: { picture: ac, tint: 'bg-sky' },
  carpenter: { picture: carpenter, tint: 'bg-wood' },
  painter: { picture: painter, tint: 'bg-danger-100' },
  builder: { picture: builder, tint: 'bg-olive' },
};

export type Trade = Pick<Service, 'slug' | 'image'>;

/** The operator's picture wins over our drawing. */
export function artOf({ slug, image }: Trade) {
  const drawn = trades[slug] ?? { picture: toolbox, tint: 'bg-sand-100' };
  return { ...drawn, picture: image ?? drawn.picture };
}
