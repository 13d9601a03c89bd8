import { CalendarDays, Hourglass, Ruler } from 'lucide-react';
import type { ServiceRequest } from '../../../../contract/api/requests/requests.ts';
import { after, MINUTE } from '../../../../contract/rules/cairo-time.ts';
import { defineTexts } from '../../../i18n/define-texts.ts';
import { useFormat } from '../../../i18n/format.ts';
import { Fact } from '../../../ui/Text.tsx';
import { roomIcons, useRoomNames } from './rooms.ts';

const useTexts = defineTexts({
  wishedStart: { ar: 'البداية المطلوبة: {{day}}', en: 'Wished-for start: {{day}}' },
  openUntil: { ar: 'مفتوح للمقايسات لحد {{day}}', en: 'Open for quotes until {{day}}' },
  floorArea: { ar: 'المساحة {{area}} متر مربع', en: 'Floor area: {{area}} m²' },
  notMeasured: { ar: 'من غير مقاسات', en: 'No measurements given' },
  sides: { ar: '{{length}} × {{width}} متر', en: '{{length}} × {{width}} m' },
  rest: {
    ar: 'ارتفاع {{height}}، أبواب {{doors}}، شبابيك {{windows}}',
    en: 'Height {{height}}, doors {{doors}}, windows {{windows}}',
  },
});

interface Props {
  request: ServiceRequest;
  project: NonNullable<ServiceRequest['project']>;
}

/** A project's size and, until it is booked, its dates. */
export function ProjectFacts({ request, project: { floorArea, rooms, openUntil } }: Props) {
  const t = useTexts();
  const format = useFormat();
  const names = useRoomNames(rooms);
  // It closes at midnight, which belongs to the next day.
  const lastDay = openUntil && format.weekdayAndDate(after(new Date(openUntil), -MINUTE).toISOString());

  return (
    <div className="-mt-2 flex flex-col gap-1">
      {request.progress === null && (
        <Fact icon={CalendarDays}>{t('wishedStart', { day: format.weekdayAndDate(request.startsAt) })}</Fact>
      )}
      {lastDay && <Fact icon={Hourglass}>{t('openUntil', { day: lastDay })}</Fact>}
      {floorArea !== null && (
        <Fact icon={Ruler}>
          <b className="text-ink">{t('floorArea', { area: floorArea })}</b>
        </Fact>
      )}
      {floorArea === null && rooms.length === 0 && <Fact icon={Ruler}>{t('notMeasured')}</Fact>}
      <ul className="mt-1 flex flex-col gap-1 empty:hidden">
        {rooms.map(({ kind, ...size }, index) => {
          const Icon = roomIcons[kind];
          return (
            <li key={index} className="flex items-center gap-2.5 rounded-control bg-sand-50 px-3 py-1 text-sm">
              <Icon size={22} className="text-petrol-700" />
              <span className="min-w-0 flex-1">
                <span className="flex justify-between gap-2 font-bold">
                  {names[index]} <span>{t('sides', size)}</span>
                </span>
                <span className="block text-xs text-muted">{t('rest', size)}</span>
              </span>
            </li>
          );
        })}
      </ul>
    </div>
  );
}
