import { Link } from 'react-router';
import { paths } from '../../../contract/rules/paths.ts';
import mark from '../../ui/art/logo-mark.svg';

export function Logo({ name, logo }: { name: string; logo?: string | null }) {
  return (
    <Link to={paths.home} className="flex min-h-12 min-w-0 items-center gap-2 text-2xl font-extrabold">
      <img src={logo ?? mark} alt="" width={36} height={36} className="size-9 flex-none rounded-lg object-contain" />
      <span className="truncate">{name}</span>
    </Link>
  );
}
