import { Pencil, Plus } from 'lucide-react';
import { useState } from 'react';
import type { ZoneRates } from '../../../../contract/api/delivery/fees.ts';
import { useFormat } from '../../../i18n/format.ts';
import { Opens } from '../../../platform/sheets/Sheets.tsx';
import { IconButton } from '../../../ui/Button.tsx';
import { Section } from '../../../ui/Page.tsx';
import { useFeeTexts } from './fee-texts.ts';
import { ZoneSheet } from './ZoneSheet.tsx';

export function Zones({ zones }: { zones: ZoneRates[] }) {
  const t = useFeeTexts();
  const add = (
    <Opens variant="tint" icon={Plus} label={t('addZone')}>
      {(close) => <ZoneSheet title={t('newZone')} onClose={close} />}
    </Opens>
  );
  return (
    <Section title={t('zones')} aside={add} className="card p-4">
      <p className="text-sm text-muted">{t('zonesHint')}</p>
      <ul className="divide-y border-t empty:hidden">
        {zones.map((zone) => (
          <Zone key={zone.districtId ?? zone.state} zone={zone} />
        ))}
      </ul>
    </Section>
  );
}

function Zone({ zone }: { zone: ZoneRates }) {
  const t = useFeeTexts();
  const format = useFormat();
  const [isEditing, setEditing] = useState(false);
  const { state, districtName, fee, stepFee } = zone;
  const name = districtName ? format.place({ area: districtName, city: state }) : format.city(state);
  return (
    <li className="flex items-center gap-3 py-1">
      <span className="min-w-0 flex-1 font-bold">{name}</span>
      <span className="flex-none text-end">
        <b>{format.pounds(fee)}</b>
        {stepFee !== null && (
          <span className="block text-xs text-muted">{t('ownStepFee', { amount: format.pounds(stepFee) })}</span>
        )}
      </span>
      <IconButton
        icon={Pencil}
        label={t('editZone', { name })}
        onClick={() => setEditing(true)}
        className="-me-2 text-petrol-700"
      />
      {isEditing && <ZoneSheet title={name} zone={zone} onClose={() => setEditing(false)} />}
    </li>
  );
}
