import type { ComponentProps } from 'react';
import type { StairsControl } from '../../../shared/delivery/stairs.ts';
import { StairsQuestion } from '../../../shared/delivery/StairsQuestion.tsx';
import { MaterialsSlot } from '../../jobs/materials/MaterialsSlot.tsx';
import { MaterialTicks } from '../../jobs/materials/MaterialTicks.tsx';
import type { Ticks } from '../../jobs/materials/ticks.ts';

interface Props {
  ticks: Ticks;
  slot: ComponentProps<typeof MaterialsSlot>;
  stairs: StairsControl;
}

/** A job's materials, with what their delivery depends on. By phone, they are paid for in cash. */
export function PhoneMaterials({ ticks, slot, stairs }: Props) {
  return (
    <>
      <MaterialTicks ticks={ticks} />
      <MaterialsSlot {...slot} />
      <StairsQuestion stairs={stairs} load={ticks.fee} />
    </>
  );
}
