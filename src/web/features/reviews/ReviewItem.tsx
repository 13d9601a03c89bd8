import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { Avatar } from '../../ui/pictures/Avatar.tsx';
import { Stars } from '../../ui/Stars.tsx';
import { UserText } from '../../ui/Text.tsx';

interface Props {
  review: { rating: number; comment: string | null };
  name: string;
  to?: string;
  detail: string;
  badge?: ReactNode;
  corner?: ReactNode;
  /** Under the comment. */
  children?: ReactNode;
}

export function ReviewItem({ review: { rating, comment }, name, to, detail, badge, corner, children }: Props) {
  return (
    <li className="relative flex flex-col gap-2 card p-4">
      <div className="flex items-center gap-3">
        <Avatar name={name} size="small" />
        <div className="min-w-0 flex-1">
          <div className="flex flex-wrap items-center justify-between gap-x-3">
            <p className="font-bold">
              {to ? (
                <Link to={to} className="covers-card">
                  {name}
                </Link>
              ) : (
                <bdi>{name}</bdi>
              )}
            </p>
            <Stars rating={rating} />
          </div>
          <p className="text-xs text-muted">{detail}</p>
        </div>
        <div className="-ms-3 -me-3 empty:hidden">{corner}</div>
      </div>
      {badge}
      {comment && (
        <p>
          <UserText>{comment}</UserText>
        </p>
      )}
      {children}
    </li>
  );
}
