// A room's areas, and the working that leads to them.
import { type Fraction, isPositive, minus, over, plus, shown, times } from './fraction.ts';
import type { Rates } from './rates.ts';

/** Lengths are in metres. */
export interface Room {
  length: number;
  width: number;
  height: number;
  doors: number;
  windows: number;
}

export type StepName =
  | 'walls'
  | 'openings'
  | 'netWalls'
  | 'roomWalls'
  | 'allWalls'
  | 'roughWalls'
  | 'roughArea'
  | 'ceiling'
  | 'floor'
  | 'area'
  | 'litres'
  | 'paintWaste'
  | 'tileWaste'
  | 'volume'
  | 'btu';

/** One line of the working, such as `4 × 3.5` and 14. */
export interface Step {
  name: StepName;
  /** Which of several rooms it is about, from 0. */
  room?: number;
  formula: string;
  result: number;
}

/** An amount, with the steps that led to it. */
export interface Worked {
  amount: Fraction;
  steps: Step[];
}

/** Adds a step to the working of the amounts that it is made from. */
export function work(name: StepName, formula: string, amount: Fraction, ...from: Worked[]): Worked {
  return { amount, steps: [...from.flatMap(({ steps }) => steps), { name, formula, result: shown(amount) }] };
}

export function flatArea(name: 'floor' | 'ceiling', { length, width }: Pick<Room, 'length' | 'width'>): Worked {
  return work(name, `${length} × ${width}`, times(length, width));
}

const DOOR_HEIGHT = 2.1;

/** Tiles may stop below the top of the door. Then only part of a door is in their way, and a window may not be at all. */
function openingsOf({ height, doors, windows }: Room, { doorArea, windowArea }: Rates): Worked | undefined {
  const isLow = height < DOOR_HEIGHT;
  const openings = [
    { count: doors, area: isLow ? over(times(doorArea, height), DOOR_HEIGHT) : times(doorArea) },
    { count: isLow ? 0 : windows, area: times(windowArea) },
  ].filter(({ count }) => count > 0);
  if (openings.length === 0) return undefined;
  const formula = openings.map(({ count, area }) => `${count} × ${shown(area)}`).join(' + ');
  return work('openings', formula, plus(...openings.map(({ count, area }) => times(count, area))));
}

/** The four walls, less their doors and windows. Undefined if those leave no wall. */
export function wallArea(room: Room, rates: Rates): Worked | undefined {
  const { length, width, height } = room;
  const walls = work('walls', `2 × (${length} + ${width}) × ${height}`, times(2, plus(length, width), height));
  const openings = openingsOf(room, rates);
  if (!openings) return walls;
  const left = minus(walls.amount, openings.amount);
  if (!isPositive(left)) return undefined;
  return work('netWalls', `${shown(walls.amount)} − ${shown(openings.amount)}`, left, walls, openings);
}

export function withWaste(name: 'paintWaste' | 'tileWaste', net: Worked, percent: number): Worked {
  if (percent === 0) return net;
  return work(name, `${shown(net.amount)} + ${percent}%`, times(net.amount, over(plus(100, percent), 100)), net);
}
