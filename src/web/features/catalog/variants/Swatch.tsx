import clsx from 'clsx';
import type { ReactNode } from 'react';

/** For a colour that has no swatch, such as one that is mixed to order. */
const anyColour = 'conic-gradient(#d9683f 0 25%, #ffb627 0 50%, #4a9c9a 0 75%, #3e9fc4 0)';

interface Props {
  colour: string | null;
  className: string;
  children?: ReactNode;
}

export function Swatch({ colour, className, children }: Props) {
  return (
    <span
      style={{ background: colour ?? anyColour }}
      className={clsx('grid flex-none place-items-center rounded-full border border-field', className)}
    >
      {children}
    </span>
  );
}
