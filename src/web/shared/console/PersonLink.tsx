import { Link } from 'react-router';
import { paths } from '../../../contract/rules/paths.ts';

/** Leads to the account's page in the console. */
export function PersonLink({ person: { id, name } }: { person: { id: string; name: string } }) {
  return (
    <Link to={paths.admin.people(id)} className="font-bold text-petrol-700 underline">
      <bdi>{name}</bdi>
    </Link>
  );
}
