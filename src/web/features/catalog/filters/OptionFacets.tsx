import type { OptionFacet } from '../../../../contract/api/catalog/variants.ts';
import { Swatch } from '../variants/Swatch.tsx';
import { FacetChoices } from './FacetChoices.tsx';

const optionOf = (filter: string) => filter.slice(0, filter.indexOf(':'));

/** Chips for each option. One that was chosen elsewhere, and that no product here has, stays so that it can be unticked. */
export function OptionFacets({ facets, chosen }: { facets: OptionFacet[]; chosen: string[] }) {
  const offered = new Map(facets.flatMap(({ values }) => values.map((value) => [value.filter, value])));
  const strays = chosen.filter((filter) => !offered.has(filter));
  const groups = [
    ...facets.map(({ name, values }) => ({ name, filters: values.map(({ filter }) => filter) })),
    ...[...new Set(strays.map(optionOf))].map((name) => ({
      name,
      filters: strays.filter((filter) => optionOf(filter) === name),
    })),
  ];

  function show(filter: string) {
    const { name = filter.slice(filter.indexOf(':') + 1), swatch } = offered.get(filter) ?? {};
    return (
      <span className="flex items-center gap-1.5">
        {swatch && <Swatch colour={swatch} className="size-4" />}
        {name}
      </span>
    );
  }

  return groups.map(({ name, filters }) => (
    <FacetChoices
      key={filters[0]}
      name="option"
      label={name}
      offered={filters}
      chosen={chosen.filter((filter) => filters.includes(filter))}
      show={show}
    />
  ));
}
