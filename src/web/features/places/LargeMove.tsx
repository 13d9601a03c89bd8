import type { SubmitEvent } from 'react';
import { distanceKm, type Point } from '../../../contract/rules/places/distance.ts';
import { parseNumber } from '../../../contract/rules/input.ts';
import { isInEgypt } from '../../../contract/rules/places/points.ts';
import { useCommonTexts } from '../../i18n/common.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { useDistrictTexts } from './texts.ts';

const LARGE_MOVE_KM = 5;

/** How far the typed centre is from the stored one, if that is far enough to ask. The server refuses one abroad. */
export function largeMoveKm(stored: Point, typed: { lat: string; long: string }): number | undefined {
  const [lat, long] = [parseNumber(typed.lat), parseNumber(typed.long)];
  if (lat === null || long === null || !isInEgypt({ lat, long })) return undefined;
  const km = distanceKm(stored, { lat, long });
  return km > LARGE_MOVE_KM ? Math.round(km) : undefined;
}

interface Props {
  name: string;
  km: number;
  onConfirm: (event: SubmitEvent) => void;
  onClose: () => void;
}

export function LargeMove({ name, km, onConfirm, onClose }: Props) {
  const t = useDistrictTexts();
  const common = useCommonTexts();
  function confirm(event: SubmitEvent): void {
    onClose();
    onConfirm(event);
  }
  return (
    <Dialog title={t('moveAsk', { name, km })} onClose={onClose}>
      <p>{t('moveNote')}</p>
      <form onSubmit={confirm} className="grid gap-2">
        <Button type="submit" variant="danger">
          {t('yesMove')}
        </Button>
        <Button variant="quiet" onClick={onClose}>
          {common('notNow')}
        </Button>
      </form>
    </Dialog>
  );
}
