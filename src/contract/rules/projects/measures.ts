// The quantities that a quote's lines start from.
import { shown } from '../calculators/fraction.ts';
import { type Home, homeFlatArea, homePaintedArea, homeWallArea } from '../calculators/home.ts';
import { startingRates } from '../calculators/rates.ts';
import type { Worked } from '../calculators/room.ts';
import { limits } from '../limits.ts';
import type { ProjectScope } from './scope.ts';

export type MeasureName = 'walls' | 'ceilings' | 'painted' | 'floor' | 'doors' | 'windows' | 'rooms';

export interface Measure {
  name: MeasureName;
  /** Whole square metres, or a count. */
  quantity: number;
  /** It comes from the floor's area, by the trade's rule. */
  isEstimate: boolean;
}

/** Those from the rooms come first, then those from the floor's area. What a scope cannot tell is left out. */
export function measuresOf({ rooms, floorArea }: ProjectScope): Measure[] {
  const count = (name: MeasureName, quantity: number) => ({ name, quantity, isEstimate: false });
  const total = (name: 'doors' | 'windows') =>
    count(
      name,
      rooms.reduce((sum, room) => sum + room[name], 0),
    );
  return [
    ...(rooms.length > 0
      ? [...areasOf({ rooms }), total('doors'), total('windows'), count('rooms', rooms.length)]
      : []),
    ...(floorArea ? areasOf({ floorArea }) : []),
  ].filter(({ quantity }) => quantity > 0 && quantity <= limits.lineQuantity);
}

/** Walls take some of a home's area, so its rooms never add up to all of it. */
const NEARLY_ALL = 0.75;

/** The square metres of the rooms and of the floor, if the rooms leave much of it out. */
export function shortfallOf({ rooms, floorArea }: ProjectScope): { rooms: number; area: number } | undefined {
  const measured = Math.round(rooms.reduce((sum, { length, width }) => sum + length * width, 0));
  return floorArea && measured > 0 && measured < floorArea * NEARLY_ALL
    ? { rooms: measured, area: floorArea }
    : undefined;
}

function areasOf(home: Home): Measure[] {
  const isRough = 'floorArea' in home;
  const area = (name: MeasureName, worked: Worked | undefined, isEstimate: boolean) => ({
    name,
    quantity: worked ? Math.round(shown(worked.amount)) : 0,
    isEstimate,
  });
  return [
    area('walls', homeWallArea(home, startingRates), isRough),
    area('ceilings', homeFlatArea('ceiling', home), isRough),
    area('painted', homePaintedArea(home, true, startingRates), isRough),
    area('floor', homeFlatArea('floor', home), false),
  ];
}
