import type { Service } from '../../../../contract/api/trades/trades.ts';
import type { PaymentMethod } from '../../../../contract/rules/money.ts';
import { useControlTexts } from '../../../i18n/controls.ts';
import { useFormat } from '../../../i18n/format.ts';
import { EditNotice, type Unsaved } from '../../../platform/editing/EditNotice.tsx';
import { useAddressLabels } from '../../../shared/addresses/labels.ts';
import { useNoteLabel } from '../../../shared/voice/note-label.ts';
import { useRoomKindTexts } from '../projects/rooms.ts';
import { useProjectFormTexts } from './project/texts.ts';
import type { RequestValues, RoomValues } from './request-values.ts';
import { useRequestFormTexts } from './texts.ts';

export function UnsavedRequest({
  unsaved,
  services,
}: {
  unsaved: Unsaved<RequestValues> | undefined;
  services: Service[];
}) {
  const t = useRequestFormTexts();
  const common = useControlTexts();
  const format = useFormat();
  const { street, ...place } = useAddressLabels();
  const project = useProjectFormTexts();
  const kindName = useRoomKindTexts();
  const inWords = ({ kind, length, width, height, doors, windows }: RoomValues) =>
    `${kindName(kind)} ${length} × ${width} × ${height} (${project('openings', { doors, windows })})`;
  return (
    <EditNotice
      unsaved={unsaved}
      labels={{
        serviceName: [t('who'), (name) => services.find(({ nameEn }) => nameEn === name)?.name],
        description: t('what'),
        voiceNoteId: useNoteLabel(),
        photoIds: [t('photoCount'), (ids) => String(ids.length)],
        floorArea: project('floorArea'),
        rooms: [project('rooms'), (rooms) => format.list(rooms.map(inWords))],
        price: t('budget'),
        isInspection: t('dontKnow'),
        serviceDate: [t('day'), (day) => day && format.day(day)],
        preferredTime: [t('hour'), (time) => time && format.timeOfDay(time)],
        paymentMethod: [common('howToPay'), (method) => common(method as PaymentMethod)],
        ...place,
        address: street,
        userName: t('userName'),
        phone: t('phone'),
        minRating: t('minRating'),
        maxRating: t('maxRating'),
        notes: t('notes'),
      }}
    />
  );
}
