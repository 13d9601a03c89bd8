import { MapPinCheck, MapPinPlus, X } from 'lucide-react';
import { useState } from 'react';
import { createPortal } from 'react-dom';
import type { Place } from '../../../contract/rules/places/map-links.ts';
import { isInEgypt, mapLinkTo } from '../../../contract/rules/places/points.ts';
import { laterSheet } from '../../platform/sheets/later-sheet.tsx';
import { Button, IconButton } from '../../ui/Button.tsx';
import { FieldError } from '../../ui/forms/Field.tsx';
import { noPin } from './address-values.ts';
import { useAddressTexts } from './texts.ts';

const LocationSheet = laterSheet(async () => (await import('../places/LocationSheet.tsx')).LocationSheet);

type Pin = typeof noPin;

/** An optional point, from the phone or from a pasted link. */
export function PinField({ pin, error, onChange }: { pin: Pin; error?: string; onChange: (pin: Pin) => void }) {
  const t = useAddressTexts();
  const [isPicking, setPicking] = useState(false);
  const [picked, setPicked] = useState<Place>();
  const fault = picked && !isInEgypt(picked) ? t('outsideEgypt') : error;

  function pick(place: Place): void {
    setPicking(false);
    setPicked(place);
    if (isInEgypt(place)) onChange({ lat: String(place.lat), long: String(place.long) });
  }

  return (
    <div data-fault={error && ''} className="flex flex-col gap-1.5">
      {pin.lat ? (
        <div className="flex items-center rounded-control bg-petrol-100 font-bold text-petrol-700">
          <a
            href={mapLinkTo(Number(pin.lat), Number(pin.long))}
            target="_blank"
            rel="noreferrer"
            className="flex min-h-12 flex-1 items-center gap-2 rounded-control px-3 underline"
          >
            <MapPinCheck size={20} />
            {t('seePin')}
          </a>
          <IconButton icon={X} label={t('removePin')} onClick={() => onChange(noPin)} />
        </div>
      ) : (
        <Button variant="tint" icon={MapPinPlus} onClick={() => setPicking(true)}>
          {t('addPin')}
        </Button>
      )}
      {pin.lat && picked?.isApproximate && <p className="text-sm font-bold text-amber-800">{t('roughPin')}</p>}
      <FieldError>{fault}</FieldError>
      {/* The sheet has a form of its own, which cannot lie inside this one. */}
      {isPicking &&
        createPortal(
          <LocationSheet title={t('addPin')} onPick={pick} onClose={() => setPicking(false)} />,
          document.body,
        )}
    </div>
  );
}
