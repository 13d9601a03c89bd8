// What a customer says of a project's size.
import type { Room } from '../calculators/room.ts';

export const roomKinds = ['living', 'bedroom', 'kitchen', 'bathroom', 'corridor', 'balcony', 'other'] as const;
export type RoomKind = (typeof roomKinds)[number];

export interface ProjectRoom extends Room {
  kind: RoomKind;
}

/** Either part may be missing, since an inspection can do the measuring. */
export interface ProjectScope {
  /** Of the whole home, in square metres. */
  floorArea: number | null;
  rooms: ProjectRoom[];
}
