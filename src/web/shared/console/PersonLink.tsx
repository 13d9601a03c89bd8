import { Link } from 'react-router';
import { paths } from '../../../contract/rules/paths.ts';
import { useMay } from './permissions.ts';

/** Leads to the account's page in the console, for those who may open it. */
export function PersonLink({ person: { id, name } }: { person: { id: string; name: string } }) {
  if (!useMay()('people')) return <bdi className="font-bold">{name}</bdi>;
  return (
    <Link to={paths.admin.people(id)} className="font-bold text-petrol-700 underline">
      <bdi>{name}</bdi>
    </Link>
  );
}
