// The areas of a whole home: from its rooms, or roughly from its floor alone.
import { minus, plus, shown, times } from './fraction.ts';
import type { Rates } from './rates.ts';
import { type Room, type Step, wallArea, work, type Worked } from './room.ts';

/** It has one room at least. */
export type Home = { rooms: Room[] } | { floorArea: number };

/** The trade's rule: walls and ceilings together come to about three times the floor. */
const PAINTED_PER_FLOOR = 3;

export function homeFlatArea(name: 'floor' | 'ceiling', home: Home): Worked {
  if ('floorArea' in home) return work(name, String(home.floorArea), times(home.floorArea));
  const formula = home.rooms.map(({ length, width }) => `${length} × ${width}`).join(' + ');
  return work(name, formula, plus(...home.rooms.map(({ length, width }) => times(length, width))));
}

/** Less the doors and windows. A room that those leave no wall adds nothing. Undefined if that is every room. */
export function homeWallArea(home: Home, rates: Rates): Worked | undefined {
  if ('floorArea' in home) return byRule('roughWalls', home.floorArea, PAINTED_PER_FLOOR - 1);
  const rooms = home.rooms.flatMap((room, index) => wallsInOneStep(room, index, rates) ?? []);
  if (rooms.length <= 1) return rooms[0];
  const amounts = rooms.map(({ amount }) => amount);
  return work('allWalls', amounts.map(shown).join(' + '), plus(...amounts), ...rooms);
}

export function homePaintedArea(home: Home, hasCeiling: boolean, rates: Rates): Worked | undefined {
  if (hasCeiling && 'floorArea' in home) return byRule('roughArea', home.floorArea, PAINTED_PER_FLOOR);
  const walls = homeWallArea(home, rates);
  if (!walls || !hasCeiling) return walls;
  const ceiling = homeFlatArea('ceiling', home);
  const formula = `${shown(walls.amount)} + ${shown(ceiling.amount)}`;
  return work('area', formula, plus(walls.amount, ceiling.amount), walls, ceiling);
}

function byRule(name: 'roughWalls' | 'roughArea', floorArea: number, factor: number): Worked {
  return work(name, `${floorArea} × ${factor}`, times(floorArea, factor));
}

function wallsInOneStep(room: Room, index: number, rates: Rates): Worked | undefined {
  const { amount } = wallArea(room, rates) ?? {};
  if (!amount) return undefined;
  const { length, width, height } = room;
  const openings = shown(minus(times(2, plus(length, width), height), amount));
  const formula = `2 × (${length} + ${width}) × ${height}${openings > 0 ? ` − ${openings}` : ''}`;
  const step: Step = { name: 'roomWalls', room: index, formula, result: shown(amount) };
  return { amount, steps: [step] };
}
