import type { Profile } from '../../../../contract/api/accounts/accounts.ts';
import type { ServiceRequest } from '../../../../contract/api/requests/requests.ts';
import { addDays, cairoDay } from '../../../../contract/rules/cairo-time.ts';
import type { editableRequest } from '../../../../contract/rules/editable.ts';
import type { ProjectScope, RoomKind } from '../../../../contract/rules/projects/scope.ts';
import { now } from '../../../i18n/clock.ts';
import { localPhone } from '../../../i18n/local-phone.ts';
import { fieldsOf } from '../../../shared/addresses/address-form.ts';
import { addressValuesOf, noAddress } from '../../../shared/addresses/address-values.ts';
import { defaultSlot } from '../../jobs/visits/SlotFields.tsx';

export type RequestValues = ReturnType<typeof newValues>;

/** A project's room, with its sides as they are typed. */
export interface RoomValues extends Record<'length' | 'width' | 'height', string> {
  kind: RoomKind;
  doors: number;
  windows: number;
}

export const addressNames = { street: 'address' } as const;

/** The form is quick because most of it is already known. A guest has no `profile`. */
export function newValues(profile: Profile | undefined, serviceName = '') {
  return {
    serviceName,
    description: '',
    photoIds: [] as number[],
    voiceNoteId: '',
    price: '',
    isInspection: false,
    isProject: false,
    floorArea: '',
    rooms: [] as RoomValues[],
    ...defaultSlot(),
    userName: profile?.name ?? '',
    phone: localPhone(profile?.phone ?? ''),
    ...fieldsOf(noAddress, addressNames),
    paymentMethod: 'cash' as string,
    minRating: '1',
    maxRating: '5',
    notes: '',
  };
}

/** What changes when a request becomes a project: a repair's price and time say nothing about one. */
export function projectStart() {
  const serviceDate = addDays(cairoDay(now()), 7);
  return { isProject: true, isInspection: false, price: '', serviceDate, preferredTime: '10:00' };
}

export function scopeValuesOf({ floorArea, rooms = [] }: Partial<ProjectScope>) {
  return {
    floorArea: String(floorArea ?? ''),
    rooms: rooms.map(({ kind, length, width, height, doors, windows }) => ({
      kind,
      length: String(length),
      width: String(width),
      height: String(height),
      doors,
      windows,
    })),
  };
}

export type EditableRequest = ReturnType<typeof editableRequest<ServiceRequest>>;

export function valuesOf(request: EditableRequest): RequestValues {
  return {
    serviceName: request.serviceName,
    description: request.description,
    photoIds: request.photoIds,
    voiceNoteId: String(request.voiceNoteId ?? ''),
    price: String(request.price ?? ''),
    isInspection: request.isInspection,
    isProject: request.isProject,
    ...scopeValuesOf(request),
    serviceDate: request.serviceDate,
    preferredTime: request.preferredTime,
    userName: request.userName,
    phone: localPhone(request.phone ?? ''),
    ...fieldsOf(addressValuesOf({ ...request, area: request.areaName, street: request.address }), addressNames),
    paymentMethod: request.paymentMethod ?? 'cash',
    minRating: String(Math.max(1, Math.floor(request.minRating))),
    maxRating: String(Math.max(1, Math.ceil(request.maxRating))),
    notes: request.notes ?? '',
  };
}
