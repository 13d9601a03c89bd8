import clsx from 'clsx';
import { Camera, RefreshCw, UserRound } from 'lucide-react';
import { useState } from 'react';
import { useControlTexts } from '../../i18n/controls.ts';
import { mayBePhoto, shrinkPhoto } from '../../platform/photos.ts';
import idBack from '../../ui/art/id-back.svg';
import idFront from '../../ui/art/id-front.svg';
import { FieldError } from '../../ui/forms/FieldError.tsx';
import { FilePicker, LocalPhoto } from '../../ui/pictures/Photo.tsx';
import { useEnrolmentTexts } from './texts.ts';

export const shots = ['face', 'front', 'back'] as const;
export type ShotName = (typeof shots)[number];

/** Enough for the square that the server keeps. */
const FACE_SIDE = 900;

const examples = { front: idFront, back: idBack };
const frame = 'aspect-4/3 w-full rounded-lg';

interface Props {
  name: ShotName;
  taken: Blob | undefined;
  error: string | undefined;
  /** It has been shrunk already, so that sending has nothing left to wait for. */
  onTake: (photo: Blob) => void | Promise<void>;
}

/** One picture. The whole tile opens the camera. */
export function Shot({ name, taken, error, onTake }: Props) {
  const t = useEnrolmentTexts();
  const controls = useControlTexts();
  const [isWrongKind, setWrongKind] = useState(false);
  const problem = isWrongKind ? controls('notAnImage') : error;
  const Icon = taken ? RefreshCw : Camera;

  async function take(file: File): Promise<void> {
    setWrongKind(!mayBePhoto(file));
    if (mayBePhoto(file)) await onTake(await shrinkPhoto(file, name === 'face' ? FACE_SIDE : undefined));
  }

  return (
    <div data-fault={problem && ''} className="flex min-w-0 flex-col gap-1.5">
      <FilePicker
        variant={taken ? 'tint' : 'outline'}
        usesCamera
        onPick={([file]) => file && void take(file)}
        className={clsx('flex-col gap-1! text-xs', problem && 'border-2 border-danger!')}
      >
        <span className="relative w-full">
          {taken ? <LocalPhoto photo={taken} alt="" className={`${frame} object-cover`} /> : <Example name={name} />}
          <span className="absolute end-0 bottom-0 rounded-full bg-petrol-700 p-1 text-white">
            <Icon size={14} />
          </span>
        </span>
        <span className="whitespace-nowrap">{t(name)}</span>
      </FilePicker>
      <FieldError>{problem}</FieldError>
    </div>
  );
}

function Example({ name }: { name: ShotName }) {
  return (
    <span className={`${frame} grid place-items-center bg-sand-100 text-field`}>
      {name === 'face' ? <UserRound size={40} /> : <img src={examples[name]} alt="" />}
    </span>
  );
}
