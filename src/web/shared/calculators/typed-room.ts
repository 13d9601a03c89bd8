// The room as the user typed it. The device keeps one, which every calculator shares.
import { heightRange, type Reading, readMetres, sideRange } from '../../../contract/rules/calculators/measurements.ts';
import { type Layout, layouts, type Surface, surfaces } from '../../../contract/rules/calculators/tiles.ts';
import { readDraft, saveDraft } from '../../platform/storage/drafts.ts';
import { createSignal } from '../../ui/signal.ts';

const DRAFT = 'room';

/** Tiles have a height of their own, so that a strip above a worktop never becomes the height of the room. */
export const ranges = { length: sideRange, width: sideRange, height: heightRange, tiledHeight: heightRange };
export type Measurement = keyof typeof ranges;

export const counts = { coats: [1, 2, 3, 4], doors: [0, 1, 2, 3, 4, 5, 6], windows: [0, 1, 2, 3, 4, 5, 6] };
export type Count = keyof typeof counts;

export interface TypedRoom extends Record<Measurement, string>, Record<Count, number> {
  hasCeiling: boolean;
  isHot: boolean;
  surface: Surface;
  layout: Layout;
}

export const usualRoom: TypedRoom = {
  length: '',
  width: '',
  height: '3',
  tiledHeight: '3',
  coats: 2,
  doors: 1,
  windows: 1,
  hasCeiling: false,
  isHot: false,
  surface: 'floor',
  layout: 'straight',
};

const choices: Partial<Record<string, readonly unknown[]>> = { ...counts, surface: surfaces, layout: layouts };

/** Skips a damaged value, so that it breaks no product's page. */
function readKeptRoom(): TypedRoom {
  const sound = Object.entries(readDraft<TypedRoom>(DRAFT)).filter(
    ([name, value]) => choices[name]?.includes(value) ?? typeof value === typeof usualRoom[name as keyof TypedRoom],
  );
  return { ...usualRoom, ...Object.fromEntries(sound) };
}

const typedRoom = createSignal(readKeptRoom());
addEventListener('storage', () => typedRoom.set(readKeptRoom()));

export const useTypedRoom = typedRoom.useValue;

export function changeRoom(change: Partial<TypedRoom>): void {
  typedRoom.set({ ...typedRoom.get(), ...change });
  saveDraft(DRAFT, typedRoom.get());
}

export function readingOf(room: TypedRoom, name: Measurement): Reading {
  return readMetres(room[name], ranges[name]);
}
