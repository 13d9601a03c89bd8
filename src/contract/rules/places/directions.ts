import { type City, governorates } from '../governorates.ts';
import { streetIn } from './address-line.ts';

interface Destination {
  lat: number | null;
  long: number | null;
  address: string | null;
  area: string;
  city: City;
}

/** A link that opens the phone's maps with the way to the pin, or else to the street. It needs no key. */
export function directionsTo({ lat, long, address, area, city }: Destination): string {
  const destination =
    lat === null ? [streetIn(address ?? ''), area, governorates[city].ar, 'مصر'].join('، ') : `${lat},${long}`;
  return `https://www.google.com/maps/dir/?api=1&destination=${encodeURIComponent(destination)}`;
}
