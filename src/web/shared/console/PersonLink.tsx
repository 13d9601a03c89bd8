import { Link } from 'react-router';

/** Leads to the account's page in the console. */
export function PersonLink({ person: { id, name } }: { person: { id: string; name: string } }) {
  return (
    <Link to={`/admin/people/${id}`} className="font-bold text-petrol-700 underline">
      <bdi>{name}</bdi>
    </Link>
  );
}
