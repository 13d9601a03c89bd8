// Helps the admin to place a district's centre with no map on the page.
import { ExternalLink } from 'lucide-react';
import { useState } from 'react';
import type { District } from '../../../contract/api/places/districts.ts';
import { distanceKm, nearestTo, type Point } from '../../../contract/rules/places/distance.ts';
import { parseNumber } from '../../../contract/rules/input.ts';
import { readPlace } from '../../../contract/rules/places/map-links.ts';
import { mapLinkTo } from '../../../contract/rules/places/points.ts';
import { useFormat } from '../../i18n/format.ts';
import { buttonStyle } from '../../ui/Button.tsx';
import { TextField } from '../../ui/forms/Field.tsx';
import { useDistrictTexts } from './texts.ts';

export function PastedCentre({ onRead }: { onRead: (centre: Point) => void }) {
  const t = useDistrictTexts();
  const [pasted, setPasted] = useState('');
  const place = pasted.trim() ? readPlace(pasted) : undefined;
  return (
    <TextField
      label={t('link')}
      dir="ltr"
      inputMode="url"
      autoComplete="off"
      value={pasted}
      error={typeof place === 'string' ? t(place) : undefined}
      hint={typeof place === 'object' && place.isApproximate ? t('viewCentre') : undefined}
      onChange={({ target }) => {
        setPasted(target.value);
        const read = readPlace(target.value);
        if (typeof read !== 'string') onRead(read);
      }}
    />
  );
}

/** Names the nearest other district. That shows up swapped numbers, since Cairo's, swapped, are still in Egypt. */
export function CentreCheck({ others, ...typed }: { lat: string; long: string; others: District[] }) {
  const t = useDistrictTexts();
  const format = useFormat();
  const [lat, long] = [parseNumber(typed.lat), parseNumber(typed.long)];
  if (lat === null || long === null) return null;
  const nearest = nearestTo({ lat, long }, others);
  return (
    <div className="flex flex-wrap items-center justify-between gap-x-2">
      <p className="text-sm">
        {nearest &&
          t('nearest', {
            km: distanceKm({ lat, long }, nearest).toFixed(1),
            place: format.place({ area: nearest.name, city: nearest.city }),
          })}
      </p>
      <a href={mapLinkTo(lat, long)} target="_blank" rel="noreferrer" className={buttonStyle('quiet', 'px-2! text-sm')}>
        <ExternalLink size={18} />
        {t('openMap')}
      </a>
    </div>
  );
}
