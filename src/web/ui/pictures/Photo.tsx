import clsx from 'clsx';
import { Image, LoaderCircle } from 'lucide-react';
import { type ComponentProps, useCallback, useState } from 'react';
import { buttonStyle, type Look } from '../Button.tsx';

interface PickerProps
  extends Look, Pick<ComponentProps<'input'>, 'multiple' | 'aria-label' | 'accept' | 'disabled' | 'capture'> {
  /** Opens the rear camera at once, where there is one. */
  usesCamera?: boolean;
  isBusy?: boolean;
  onPick: (files: File[]) => void;
}

/** Looks like a button, and is a file input: for photos, unless `accept` says otherwise. */
export function FilePicker({
  variant = 'tint',
  icon: Icon,
  className,
  children,
  usesCamera,
  isBusy,
  onPick,
  ...input
}: PickerProps) {
  return (
    <label
      className={buttonStyle(variant, clsx('relative cursor-pointer px-2! has-focus-visible:focus-ring', className))}
    >
      {isBusy ? <LoaderCircle size={20} className="animate-spin" /> : Icon && <Icon size={20} />}
      {children}
      <input
        type="file"
        accept="image/*,.heic,.heif"
        capture={usesCamera ? 'environment' : undefined}
        className="sr-only"
        onChange={({ target }) => {
          onPick([...(target.files ?? [])]);
          // Cleared, so that choosing the same file again counts as a change.
          target.value = '';
        }}
        {...input}
      />
    </label>
  );
}

/** A photo that is still on the phone. One that this browser cannot draw, such as HEIC, shows as an icon. */
export function LocalPhoto({ photo, alt, className }: { photo: Blob; alt: string; className: string }) {
  const [undrawable, setUndrawable] = useState<Blob>();
  const show = useCallback(
    (image: HTMLImageElement) => {
      const address = URL.createObjectURL(photo);
      image.src = address;
      return () => URL.revokeObjectURL(address);
    },
    [photo],
  );

  if (undrawable !== photo)
    return <img ref={show} alt={alt} className={className} onError={() => setUndrawable(photo)} />;
  return (
    <span
      role="img"
      aria-label={alt}
      className={clsx('grid place-items-center bg-petrol-100 text-petrol-700', className)}
    >
      <Image size={32} />
    </span>
  );
}
