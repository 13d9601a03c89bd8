// The parts of a request's page that only show.
import { Clock, Lock, MapPin, MessageCircle, Phone as PhoneIcon, StickyNote } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Photo } from '../../../contract/api/media/files.ts';
import type { ServiceRequest } from '../../../contract/api/requests/requests.ts';
import { useCommonTexts } from '../../i18n/common.ts';
import { useFormat } from '../../i18n/format.ts';
import { PersonLink } from '../../shared/console/PersonLink.tsx';
import { SavedVoiceNote } from '../../shared/voice/VoicePlayer.tsx';
import { WorkerLine } from '../../shared/workers/WorkerLine.tsx';
import { buttonStyle } from '../../ui/Button.tsx';
import { Avatar } from '../../ui/pictures/Avatar.tsx';
import { PhotoDialog } from '../../ui/pictures/PhotoDialog.tsx';
import { Stars } from '../../ui/Stars.tsx';
import { Fact, Money, Phone, Row, UserText } from '../../ui/Text.tsx';
import { useJobTexts } from './job-texts.ts';
import { Labels } from './RequestCard.tsx';

const HEADLINE_LENGTH = 140;

export function Description({ request }: { request: ServiceRequest }) {
  const t = useJobTexts();
  const format = useFormat();
  return (
    <section aria-label={t('details')} className="flex flex-col gap-3 card p-4">
      <Labels request={request} />
      {request.description && (
        <p className={request.description.length <= HEADLINE_LENGTH ? 'text-lg font-bold' : undefined}>
          <UserText>{request.description}</UserText>
        </p>
      )}
      {request.voiceNote && <SavedVoiceNote note={request.voiceNote} />}
      <Photos photos={request.photos} />
      <div className="flex flex-col gap-1">
        <Fact icon={Clock}>{format.appointment(request.startsAt)}</Fact>
        <Fact icon={MapPin}>
          {request.address && (
            <span className="block">
              <UserText>{request.address}</UserText>
            </span>
          )}
          {format.place(request)}
        </Fact>
        {request.notes && (
          <Fact icon={StickyNote}>
            <UserText>{request.notes}</UserText>
          </Fact>
        )}
      </div>
      {!request.bill && <Budget request={request} />}
    </section>
  );
}

function Budget({ request: { price, paymentMethod } }: { request: ServiceRequest }) {
  const t = useJobTexts();
  const common = useCommonTexts();
  return (
    <dl className="flex flex-col gap-1 border-t pt-3">
      {paymentMethod && <Row label={t('paymentMethod')}>{common(paymentMethod)}</Row>}
      <Row label={t('budget')}>
        <span className="text-petrol-700">
          <Money amount={price} className="text-2xl" />
        </span>
      </Row>
    </dl>
  );
}

export function Photos({ photos }: { photos: Photo[] }) {
  const t = useJobTexts();
  const [open, setOpen] = useState<number>();
  const opened = open === undefined ? undefined : { photo: photos[open], name: t('photo', { number: open + 1 }) };
  if (photos.length === 0) return null;

  return (
    <div className="flex flex-wrap gap-2">
      {photos.map(({ id, thumbnailUrl }, index) => (
        <button key={id} type="button" onClick={() => setOpen(index)} className="rounded-control">
          <img
            src={thumbnailUrl}
            alt={t('photo', { number: index + 1 })}
            className="size-22 rounded-control bg-sand-100 object-cover"
          />
        </button>
      ))}
      {opened && <PhotoDialog title={opened.name} url={opened.photo?.url} onClose={() => setOpen(undefined)} />}
    </div>
  );
}

export function WorkerContact({
  worker,
  aside,
  chat,
}: {
  worker: NonNullable<ServiceRequest['worker']>;
  aside?: ReactNode;
  chat?: ReactNode;
}) {
  return (
    <div className="flex flex-col gap-3 card p-4">
      <WorkerLine worker={worker} aside={aside} />
      {chat}
      {worker.phone && <CallButtons phone={worker.phone} />}
    </div>
  );
}

export function CustomerContact({
  request: { userName, customerId, relation, phone, status },
  chat,
}: {
  request: ServiceRequest;
  chat?: ReactNode;
}) {
  const t = useJobTexts();
  return (
    <div className="flex flex-col gap-3 card p-4">
      <div className="flex items-center gap-3">
        <Avatar name={userName} />
        <div className="min-w-0">
          <p className="text-lg font-bold">
            {relation === 'admin' && customerId ? (
              <PersonLink person={{ id: customerId, name: userName }} />
            ) : (
              <bdi>{userName}</bdi>
            )}
          </p>
          {!phone && (status === 'pending' || status === 'waitingForExecution') && (
            <Fact icon={Lock}>{t('contactsLater')}</Fact>
          )}
        </div>
      </div>
      {chat}
      {phone && <CallButtons phone={phone} />}
    </div>
  );
}

function CallButtons({ phone }: { phone: string }) {
  const t = useJobTexts();
  return (
    <div className="flex gap-2">
      <a href={`tel:${phone}`} className={buttonStyle('tint', 'flex-auto px-2! whitespace-nowrap')}>
        <PhoneIcon size={20} />
        <span className="sr-only">{t('call')}</span>
        <Phone>{phone}</Phone>
      </a>
      <a
        href={`https://wa.me/${phone.slice(1)}`}
        target="_blank"
        rel="noreferrer"
        className={buttonStyle('tint', 'flex-auto px-2!')}
      >
        <MessageCircle size={20} />
        {t('whatsapp')}
      </a>
    </div>
  );
}

export function GivenRating({ rating: { rating, comment } }: { rating: NonNullable<ServiceRequest['rating']> }) {
  const t = useJobTexts();
  return (
    <div className="flex flex-col gap-2 card p-4">
      <div className="flex items-center justify-between font-bold">
        {t('rating')}
        <Stars rating={rating} />
      </div>
      {comment && (
        <p className="text-muted">
          <UserText>{comment}</UserText>
        </p>
      )}
    </div>
  );
}
