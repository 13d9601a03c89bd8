// A project's size as it is typed, and as it is sent.
import { heightRange, readMetres, sideRange } from '../../../../../contract/rules/calculators/measurements.ts';
import { cleanExact, parseNumber } from '../../../../../contract/rules/input.ts';
import { limits } from '../../../../../contract/rules/limits.ts';
import type { ProjectScope, RoomKind } from '../../../../../contract/rules/projects/scope.ts';
import type { RequestValues, RoomValues } from '../request-values.ts';

/** Model-labelled guesses at a flat's rooms, which spare the typing. The form says that they are guesses. */
const usualSizes: Record<RoomKind, [length: number, width: number, doors: number, windows: number]> = {
  living: [6, 4, 1, 1],
  bedroom: [4, 3.5, 1, 1],
  kitchen: [3, 2.5, 1, 1],
  bathroom: [2.5, 2, 1, 1],
  corridor: [4, 1.2, 3, 0],
  balcony: [3, 1.2, 1, 0],
  other: [3, 3, 1, 1],
};
const USUAL_HEIGHT = '3';

/** A home's ceilings are mostly alike, so a new room is as high as the last. */
export function newRoom(kind: RoomKind, earlier: RoomValues[]): RoomValues {
  const [length, width, doors, windows] = usualSizes[kind];
  const height = earlier.at(-1)?.height || USUAL_HEIGHT;
  return { kind, length: String(length), width: String(width), height, doors, windows };
}

const ranges = { length: sideRange, width: sideRange, height: heightRange };

/** A side that cannot be read stays as it was typed. */
function readSides(room: RoomValues) {
  function read(side: keyof typeof ranges): number | string {
    const reading = readMetres(room[side], ranges[side]);
    return 'metres' in reading ? reading.metres : room[side];
  }
  return { length: read('length'), width: read('width'), height: read('height') };
}

export function isMeasured(room: RoomValues): boolean {
  return Object.values(readSides(room)).every((side) => typeof side === 'number');
}

const SQUARE_METRES = /(متر( مربع)?|م[²2]?|m[²2]?)$/i;

/** Null if it is left empty, and undefined if it is no area. */
export function readFloorArea(typed: string): number | null | undefined {
  const text = cleanExact(typed);
  if (text === '') return null;
  const area = parseNumber(text.replace(SQUARE_METRES, '')) ?? 0;
  return area >= 1 && area <= limits.floorArea ? Number(area.toFixed(2)) : undefined;
}

/** Only the fields that are given. What cannot be read is sent as typed, for the server to refuse. */
export function scopeBody({ floorArea, rooms }: Partial<RequestValues>) {
  return {
    ...(floorArea !== undefined && { floorArea: readFloorArea(floorArea) ?? floorArea }),
    ...(rooms && { rooms: rooms.map((room) => ({ ...room, ...readSides(room) })) }),
  };
}

/** As much of the size as can be read so far. */
export function readableScope({ floorArea, rooms }: RequestValues): ProjectScope {
  const measured = rooms
    .filter(isMeasured)
    .map((room) => ({ ...room, ...readSides(room) }) as ProjectScope['rooms'][number]);
  return { floorArea: readFloorArea(floorArea) ?? null, rooms: measured };
}
