import clsx from 'clsx';
import { MapPin } from 'lucide-react';
import type { ReactNode } from 'react';
import { mapLinkIn } from '../../../contract/rules/places/map-links.ts';
import { mapLinkTo } from '../../../contract/rules/places/points.ts';
import { UserText } from '../../ui/Text.tsx';
import { useChatTexts } from './texts.ts';

interface Props {
  isOwn: boolean;
  /** `avatar` and `name` are given only for the first of a person's consecutive messages. */
  avatar?: ReactNode;
  name?: string;
  media: ReactNode;
  place: { lat: number; long: number } | undefined;
  text: string;
  footer: ReactNode;
}

export function Bubble({ isOwn, avatar, name, media, place, text, footer }: Props) {
  const map = place ? mapLinkTo(place.lat, place.long) : mapLinkIn(text);
  return (
    <div className={clsx('flex items-start gap-1.5', isOwn && 'flex-row-reverse', name && 'mt-1.5')}>
      <div className="w-8 flex-none">{avatar}</div>
      <article
        className={clsx(
          'flex max-w-[min(26rem,100%-3.5rem)] min-w-0 flex-col gap-1 rounded-card px-2.5 py-1.5',
          isOwn ? 'bg-petrol-100' : 'border bg-white',
        )}
      >
        {name && (
          <p className="truncate text-xs font-bold text-petrol-700">
            <bdi>{name}</bdi>
          </p>
        )}
        {media}
        {map && <MapLink href={map} />}
        {text && <UserText className="block">{text}</UserText>}
        <div className="flex items-center justify-end gap-1 text-xs text-muted">{footer}</div>
      </article>
    </div>
  );
}

export function MapLink({ href }: { href: string }) {
  const t = useChatTexts();
  return (
    <a
      href={href}
      target="_blank"
      rel="noreferrer"
      className="flex min-h-14 items-center gap-2.5 rounded-control bg-sand-100 ps-2 pe-4 font-bold text-petrol-700"
    >
      <MapPin size={40} className="rounded-full bg-white p-2 text-danger" />
      {t('openMap')}
    </a>
  );
}
