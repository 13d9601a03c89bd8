import { nearestTo, type Point } from '../../places/distance.ts';

interface Stop {
  door: { deliverySlot: { startsAt: string } | null };
  near: Point | null;
}

/**
 * A first guess at a run's order: earlier slots first and those with none last, and within a slot always on to the nearest
 * stop. It starts at whichever was first, since the shop's own place is not known.
 */
export function inDrivingOrder<Given extends Stop>(stops: Given[]): Given[] {
  const slotOf = ({ door }: Stop) => door.deliverySlot?.startsAt ?? 'none';
  const route: Given[] = [];
  for (const slot of [...new Set(stops.map(slotOf))].toSorted()) {
    const left = stops.filter((stop) => slotOf(stop) === slot);
    while (left.length > 0) {
      const here = route.findLast(({ near }) => near)?.near;
      const placed = left.flatMap(({ near }, index) => (near ? [{ ...near, index }] : []));
      const next = here ? nearestTo(here, placed) : placed[0];
      route.push(...left.splice(next?.index ?? 0, 1));
    }
  }
  return route;
}
