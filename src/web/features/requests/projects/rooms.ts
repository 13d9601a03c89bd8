import { Bath, BedDouble, CookingPot, DoorOpen, Fence, type LucideIcon, Sofa, Square } from 'lucide-react';
import type { RoomKind } from '../../../../contract/rules/projects/scope.ts';
import { defineTexts } from '../../../i18n/define-texts.ts';

export const useRoomKindTexts = defineTexts<RoomKind>({
  living: { ar: 'صالة', en: 'Living room' },
  bedroom: { ar: 'أوضة نوم', en: 'Bedroom' },
  kitchen: { ar: 'مطبخ', en: 'Kitchen' },
  bathroom: { ar: 'حمّام', en: 'Bathroom' },
  corridor: { ar: 'طرقة', en: 'Corridor' },
  balcony: { ar: 'بلكونة', en: 'Balcony' },
  other: { ar: 'مكان تاني', en: 'Other space' },
});

export const roomIcons: Record<RoomKind, LucideIcon> = {
  living: Sofa,
  bedroom: BedDouble,
  kitchen: CookingPot,
  bathroom: Bath,
  corridor: DoorOpen,
  balcony: Fence,
  other: Square,
};

/** Rooms of one kind are numbered, if there are several. */
export function useRoomNames(rooms: { kind: RoomKind }[]): string[] {
  const t = useRoomKindTexts();
  return rooms.map((room) => {
    const alike = rooms.filter(({ kind }) => kind === room.kind);
    return alike.length > 1 ? `${t(room.kind)} ${alike.indexOf(room) + 1}` : t(room.kind);
  });
}
