// A request in a few words, to show or to read aloud.
import type { RequestSummary } from '../../../../contract/api/requests/requests.ts';
import { withUnbrokenCounts } from '../../../../contract/rules/menu/menu-jobs.ts';
import { useFormat } from '../../../i18n/format.ts';
import { useDistanceText } from '../../../shared/workers/Distance.tsx';
import { useRequestTexts } from '../texts.ts';

/** A project need have no budget, and its price is then 0. */
export const hasNoBudget = ({ isProject, progress, price }: RequestSummary) =>
  isProject && progress === null && price === 0;

export function useRequestWording() {
  const t = useRequestTexts();
  const format = useFormat();
  const distanceOf = useDistanceText();

  const title = (request: RequestSummary) => withUnbrokenCounts(request.description) || request.serviceName;

  function when({ kind, status, startsAt, assignment, isProject, progress }: RequestSummary): string {
    if (isProject && progress === null) return t('wishedStart', { day: format.day(startsAt) });
    const isNow = assignment ? assignment.startsAt === null : kind === 'urgent';
    return isNow && status === 'pending' ? t('now') : format.appointment(startsAt);
  }

  /** Empty unless it is a project whose customer gave one. */
  function size({ project }: RequestSummary): string {
    const area = project?.floorArea ? [t('floorArea', { area: project.floorArea })] : [];
    return format.list(project?.rooms.length ? [...area, t('rooms', { count: project.rooms.length })] : area);
  }

  const price = (request: RequestSummary) => (hasNoBudget(request) ? t('noBudget') : format.pounds(request.price));

  /** The work, the place, the time and the price. The street is only there for a worker who may see it. */
  const aloud = (request: RequestSummary) => [
    request.kind === 'urgent' && t('urgent'),
    request.isProject && t('project'),
    title(request),
    size(request) || null,
    request.address,
    request.areaName,
    distanceOf(request.distanceKm),
    when(request),
    request.isInspection && t('inspection'),
    price(request),
    request.notes,
  ];

  return { title, when, size, price, aloud };
}
