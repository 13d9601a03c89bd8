import { ButtonLink } from '../../ui/Button.tsx';

/** A row of short links that wraps. */
export function ChipLinks({ links }: { links: { to: string; label: string }[] }) {
  return (
    <ul className="flex flex-wrap gap-2">
      {links.map(({ to, label }) => (
        <li key={to}>
          <ButtonLink variant="tint" to={to} className="text-sm">
            {label}
          </ButtonLink>
        </li>
      ))}
    </ul>
  );
}
