import { keepPreviousData } from '@tanstack/react-query';
import { type ChangeEvent, useState } from 'react';
import { parseNumber } from '../../../../contract/rules/input.ts';
import { parsePounds, toPiastres } from '../../../../contract/rules/money.ts';
import { readFloor } from '../../../../contract/rules/places/floor.ts';
import { feeInPounds, priceDelivery } from '../../../../contract/rules/shop/delivery/delivery-fee.ts';
import { useApi } from '../../../platform/queries.ts';
import { FeeLines } from '../../../shared/delivery/FeeLines.tsx';
import { Checkbox } from '../../../ui/forms/Choice.tsx';
import { NumberField } from '../../../ui/forms/Field.tsx';
import { Section } from '../../../ui/Page.tsx';
import { Loaded } from '../../../ui/States.tsx';
import { Money, Row } from '../../../ui/Text.tsx';
import { useFeeTexts } from './fee-texts.ts';
import { noZone, ZoneField } from './ZoneField.tsx';

/** Prices a made-up order by the rule that prices real ones. It starts as 20 bags of cement for the fourth floor. */
export function FeeExample() {
  const t = useFeeTexts();
  const [zone, setZone] = useState(noZone);
  const [typed, setTyped] = useState({ weightKg: '1000', goods: '4000', floor: '4' });
  const [hasLift, setLift] = useState(false);
  const tariff = useApi('GET /api/delivery/tariff', { query: zone }, { placeholderData: keepPreviousData });

  const read = {
    weightKg: parseNumber(typed.weightKg),
    goods: parsePounds(typed.goods),
    floor: readFloor(typed.floor),
  };
  const isSound = (value: number | null): value is number => value !== null && value >= 0;
  const { weightKg, goods, floor } = read;
  const load = isSound(weightKg) &&
    isSound(goods) &&
    isSound(floor) && { weightKg, goodsTotal: toPiastres(goods), floor, hasLift };
  const field = (name: keyof typeof typed) => ({
    value: typed[name],
    error: isSound(read[name]) ? undefined : t('notANumber'),
    onChange: ({ target }: ChangeEvent<HTMLInputElement>) => setTyped({ ...typed, [name]: target.value }),
  });

  return (
    <Section title={t('example')} className="card p-4">
      <p className="text-sm text-muted">{t('exampleHint')}</p>
      <ZoneField label={t('example')} value={zone} onChange={setZone} />
      <div className="grid grid-cols-[3fr_3fr_2fr] gap-3">
        <NumberField label={t('exampleKg')} {...field('weightKg')} />
        <NumberField label={t('exampleGoods')} {...field('goods')} />
        <NumberField label={t('exampleFloor')} {...field('floor')} />
      </div>
      <Checkbox checked={hasLift} onChange={({ target }) => setLift(target.checked)}>
        {t('exampleLift')}
      </Checkbox>
      {load && (
        <Loaded query={tariff}>
          {(rates) => {
            const fee = feeInPounds(priceDelivery(rates, load));
            return (
              <dl aria-live="polite" className="flex flex-col gap-2 rounded-card bg-sand-100 p-3">
                <FeeLines {...fee} weightKg={load.weightKg} />
                <Row label={t('exampleTotal')}>
                  <Money amount={fee.shippingFee} className="text-2xl text-petrol-700" />
                </Row>
              </dl>
            );
          }}
        </Loaded>
      )}
    </Section>
  );
}
