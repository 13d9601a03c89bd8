import { useId } from 'react';
import { CountBox, MetresBox, ReadingNote } from './RoomFields.tsx';
import { type TypedRoom, usualRoom } from './typed-room.ts';

export const sides = ['length', 'width', 'height'] as const;

type Size = Pick<TypedRoom, (typeof sides)[number] | 'doors' | 'windows'>;

/** A room's sides and openings on one line, for a form that has several rooms. */
export function RoomSize({ size, onChange }: { size: Size; onChange: (change: Partial<Size>) => void }) {
  const id = useId();
  const props = { room: { ...usualRoom, ...size }, onChange };
  return (
    <>
      <div className="grid grid-cols-5 gap-1">
        {sides.map((name) => (
          <MetresBox key={name} name={name} noteId={id + name} {...props} />
        ))}
        <CountBox name="doors" {...props} />
        <CountBox name="windows" {...props} />
      </div>
      {sides.map((name) => (
        <ReadingNote key={name} id={id + name} name={name} room={props.room} />
      ))}
    </>
  );
}
