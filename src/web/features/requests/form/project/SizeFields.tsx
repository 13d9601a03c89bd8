import { Plus, Trash2 } from 'lucide-react';
import { limits } from '../../../../../contract/rules/limits.ts';
import { roomKinds } from '../../../../../contract/rules/projects/scope.ts';
import { RoomSize } from '../../../../shared/calculators/RoomSize.tsx';
import { Button, IconButton } from '../../../../ui/Button.tsx';
import { FieldError, NumberField } from '../../../../ui/forms/Field.tsx';
import { Step } from '../../../../ui/forms/Step.tsx';
import { PartlyMeasured } from '../../projects/PartlyMeasured.tsx';
import { roomIcons, useRoomKindTexts, useRoomNames } from '../../projects/rooms.ts';
import type { RequestFormState } from '../request-form.ts';
import type { RoomValues } from '../request-values.ts';
import { isMeasured, newRoom, readableScope, readFloorArea } from './scope-values.ts';
import { useProjectFormTexts } from './texts.ts';

export function SizeFields({ number, state }: { number: number; state: RequestFormState }) {
  const t = useProjectFormTexts();
  const kindName = useRoomKindTexts();
  const { form, field, set, values } = state;
  const { rooms } = values;
  const names = useRoomNames(rooms);
  const setRooms = (next: RoomValues[]) => set('rooms', next);

  // The rules stay registered when the request stops being a project, and must then let it go.
  form.register('rooms', { validate: (all, { isProject }) => !isProject || all.every(isMeasured) });
  const floorArea = field('floorArea', {
    validate: (_typed, all) =>
      !all.isProject || readFloorArea(all.floorArea) !== undefined || t('badArea', { most: limits.floorArea }),
  });

  return (
    <Step number={number} title={t('size')}>
      <p className="text-sm text-muted">{t('sizeHint')}</p>
      <NumberField label={t('floorArea')} isOptional {...floorArea} />
      <p className="mt-1 text-sm font-bold">{t('rooms')}</p>
      {/* Above the list, so that a new room does not move the buttons from under the finger. */}
      <div className="grid grid-cols-4 gap-2 md:grid-cols-7">
        {roomKinds.map((kind) => {
          const Icon = roomIcons[kind];
          const count = rooms.filter((room) => room.kind === kind).length;
          return (
            <Button
              key={kind}
              variant={count > 0 ? 'tint' : 'outline'}
              aria-label={t('addRoom', { name: kindName(kind) })}
              disabled={rooms.length >= limits.projectRooms}
              onClick={() => setRooms([...rooms, newRoom(kind, rooms)])}
              className="relative min-h-17 flex-col gap-0.5! px-0! text-xs"
            >
              <span className="absolute start-1.5 top-1">{count > 0 ? count : <Plus size={14} />}</span>
              <Icon size={24} />
              {kindName(kind)}
            </Button>
          );
        })}
      </div>
      {rooms.length >= limits.projectRooms && (
        <p className="text-sm text-amber-800">{t('mostRooms', { most: limits.projectRooms })}</p>
      )}
      {rooms.length > 0 && <p className="text-sm text-amber-800">{t('usualSizes')}</p>}
      {rooms.map((room, index) => (
        <Room
          key={index}
          name={names[index] ?? ''}
          room={room}
          isFaulty={form.formState.isSubmitted && !isMeasured(room)}
          onChange={(change) => setRooms(rooms.with(index, { ...room, ...change }))}
          onRemove={() => setRooms(rooms.toSpliced(index, 1))}
        />
      ))}
      <PartlyMeasured scope={readableScope(values)} when="posting" />
    </Step>
  );
}

interface RoomProps {
  name: string;
  room: RoomValues;
  isFaulty: boolean;
  onChange: (change: Partial<RoomValues>) => void;
  onRemove: () => void;
}

function Room({ name, room, isFaulty, onChange, onRemove }: RoomProps) {
  const t = useProjectFormTexts();
  const Icon = roomIcons[room.kind];
  return (
    <div role="group" aria-label={name} data-fault={isFaulty ? '' : undefined} className="flex flex-col gap-1 border-t">
      <div className="-mb-1 flex items-center gap-2 font-bold">
        <Icon size={20} className="text-petrol-700" />
        {name}
        <IconButton icon={Trash2} label={t('removeRoom', { name })} onClick={onRemove} className="ms-auto text-muted" />
      </div>
      <RoomSize size={room} onChange={onChange} />
      <FieldError>{isFaulty ? t('badRoom') : undefined}</FieldError>
    </div>
  );
}
