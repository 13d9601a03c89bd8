import { useState } from 'react';
import { DistrictField } from '../../../shared/places/DistrictField.tsx';
import { Filter } from '../../../ui/forms/Choice.tsx';
import { CityField } from '../../../ui/forms/Field.tsx';
import { useFeeTexts } from './fee-texts.ts';

/** At most one of the two is filled. */
export interface ZoneValues {
  state: string;
  districtId: string;
}

export const noZone: ZoneValues = { state: '', districtId: '' };

interface Props {
  /** Names the choice between a governorate and a district, apart from any other on the page. */
  label: string;
  value: ZoneValues;
  error?: string;
  onChange: (value: ZoneValues) => void;
}

export function ZoneField({ label, value, error, onChange }: Props) {
  const t = useFeeTexts();
  const [kind, setKind] = useState<'governorate' | 'district'>(value.districtId ? 'district' : 'governorate');
  return (
    <>
      <Filter
        label={label}
        options={(['governorate', 'district'] as const).map((one) => ({ value: one, label: t(one) }))}
        value={kind}
        onChange={(next) => {
          setKind(next);
          onChange(noZone);
        }}
      />
      {kind === 'district' ? (
        <DistrictField
          label={t('districtId')}
          value={value.districtId}
          error={error}
          onChange={({ id }) => onChange({ ...noZone, districtId: String(id) })}
        />
      ) : (
        <CityField
          value={value.state}
          error={error}
          onChange={({ target }) => onChange({ ...noZone, state: target.value })}
        />
      )}
    </>
  );
}
