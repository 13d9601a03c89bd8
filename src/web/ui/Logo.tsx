import { Link } from 'react-router';
import mark from './art/logo-mark.svg';

export function Logo({ name }: { name: string }) {
  return (
    <Link to="/" className="flex min-h-12 min-w-0 items-center gap-2 text-2xl font-extrabold">
      <img src={mark} alt="" width={36} height={36} />
      <span className="truncate">{name}</span>
    </Link>
  );
}
