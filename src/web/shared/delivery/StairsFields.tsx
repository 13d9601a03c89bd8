import { Weight } from 'lucide-react';
import { useId } from 'react';
import { TOP_FLOOR } from '../../../contract/rules/places/floor.ts';
import { useFormat } from '../../i18n/format.ts';
import { Choice, ChoiceGroup } from '../../ui/forms/Choice.tsx';
import { SelectField } from '../../ui/forms/Field.tsx';
import { useStairsTexts } from './stairs-texts.ts';
import type { StairsControl } from './stairs.ts';

interface Props {
  stairs: StairsControl;
  load: { weightKg: number; carryingFee: number };
}

const floors = Array.from({ length: TOP_FLOOR + 1 }, (_, floor) => floor);

export function StairsFields({ stairs, load: { weightKg, carryingFee } }: Props) {
  const t = useStairsTexts();
  const format = useFormat();
  const group = useId();
  const { floor, hasLift } = stairs.value;

  return (
    <div className="flex flex-col gap-2 rounded-card bg-amber-100 p-3">
      <p className="flex items-center gap-2 text-sm font-bold text-amber-800">
        <Weight size={18} />
        {t('heavy', { kg: weightKg.toLocaleString('en') })}
      </p>
      {stairs.asksFloor && (
        <SelectField
          label={t('whichFloor')}
          value={floor ?? ''}
          error={stairs.errorOf('stairsFloor')}
          onChange={({ target }) => stairs.answer({ stairsFloor: target.value })}
        >
          <option value="">{t('choose')}</option>
          {floors.map((one) => (
            <option key={one} value={one}>
              {t(one === 0 ? 'ground' : 'floor', { floor: one })}
            </option>
          ))}
        </SelectField>
      )}
      {stairs.asksLift && (
        <ChoiceGroup
          label={t('liftTo', { floor: floor ?? 0 })}
          error={stairs.errorOf('stairsLift')}
          className="grid-cols-2"
        >
          <Choice name={group} checked={hasLift === true} onChange={() => stairs.answer({ stairsLift: 'yes' })}>
            {t('lift')}
          </Choice>
          <Choice name={group} checked={hasLift === false} onChange={() => stairs.answer({ stairsLift: 'no' })}>
            {t('noLift')}
          </Choice>
        </ChoiceGroup>
      )}
      {hasLift === false && carryingFee > 0 && (
        <p className="text-sm font-bold">{t('carrying', { amount: format.pounds(carryingFee) })}</p>
      )}
    </div>
  );
}
