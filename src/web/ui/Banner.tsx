import type { ReactNode } from 'react';
import { Avatar } from './pictures/Avatar.tsx';

interface Props {
  greeting: string;
  person: { name: string; profileImage: string | null } | undefined;
  /** Under the greeting. */
  detail?: ReactNode;
  /** Shown on phones, which have no site header. */
  corner: ReactNode;
  children: ReactNode;
}

/** The dark band at the top of a user's home page. */
export function Banner({ greeting, person, detail, corner, children }: Props) {
  return (
    <div className="bg-petrol-700 lattice on-dark">
      <div className="page-width grid items-center gap-4 py-4 md:grid-cols-2 md:py-8">
        <div className="flex min-w-0 items-center gap-3">
          <Avatar name={person?.name ?? ''} photo={person?.profileImage} />
          <div className="min-w-0 flex-1">
            <h1 className="text-lg md:text-2xl">{greeting}</h1>
            <div className="min-h-6 text-sm text-petrol-200">{detail}</div>
          </div>
          <div className="md:hidden">{corner}</div>
        </div>
        {children}
      </div>
    </div>
  );
}
