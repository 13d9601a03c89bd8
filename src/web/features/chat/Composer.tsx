import { Camera, MapPin, Mic, SendHorizontal, X } from 'lucide-react';
import { type KeyboardEvent, useRef, useState } from 'react';
import { limits } from '../../../contract/rules/limits.ts';
import { isInEgypt, mapLinkTo } from '../../../contract/rules/places/points.ts';
import { useControlTexts } from '../../i18n/controls.ts';
import { useLogin } from '../../platform/login.ts';
import { mayBePhoto } from '../../platform/photos.ts';
import { useVoiceTexts } from '../../shared/voice/texts.ts';
import { LocationSheet } from '../../shared/places/LocationSheet.tsx';
import { CurrentRecording } from '../../shared/voice/VoiceField.tsx';
import { Button, IconButton } from '../../ui/Button.tsx';
import { FieldError } from '../../ui/forms/Field.tsx';
import { FilePicker, LocalPhoto } from '../../ui/pictures/Photo.tsx';
import { toast } from '../../ui/toasts.ts';
import { MapLink } from './Bubble.tsx';
import { type Address, type MessageDraft, useMessageDraft } from './draft.ts';
import { post } from './outbox.ts';
import { useChatTexts } from './texts.ts';

const DOUBLE_TAP_MS = 700;
const MOST_PHOTOS = 6;

const phrases = {
  Worker: { booked: ['onMyWay', 'arrived', 'late'], unbooked: ['sendPhoto', 'whenSuits'] },
  Customer: { booked: ['whenComing', 'thanks'], unbooked: ['howMuch', 'thanks'] },
} as const;

export function Composer({ address, isBooked }: { address: Address; isBooked: boolean }) {
  const t = useChatTexts();
  const common = useControlTexts();
  const voiceTexts = useVoiceTexts();
  const role = useLogin()?.role === 'Worker' ? 'Worker' : 'Customer';
  const draft = useMessageDraft(address);
  const sentAt = useRef(0);
  const [isLocating, setLocating] = useState(false);

  /** Ignores a slow double tap, which would send twice, or start the microphone that takes the button's place. */
  function once(act: () => unknown): void {
    if (Date.now() - sentAt.current > DOUBLE_TAP_MS) act();
    sentAt.current = Date.now();
  }

  /** Enter sends, except on a phone, where it is the only way to start a new line. */
  function sendOnEnter(event: KeyboardEvent): void {
    if (
      event.key !== 'Enter' ||
      event.shiftKey ||
      event.nativeEvent.isComposing ||
      matchMedia('(pointer: coarse)').matches
    )
      return;
    event.preventDefault();
    send();
  }

  function attach(files: File[]): void {
    const photos = files.filter(mayBePhoto);
    const room = MOST_PHOTOS - draft.photos.length;
    for (const photo of photos.slice(0, room)) void draft.attach(photo);
    const other = files.find((file) => !mayBePhoto(file));
    if (other) toast(common('namedNotAnImage', { name: other.name }), 'danger');
    else if (photos.length > room) toast(t('tooManyPhotos', { max: MOST_PHOTOS }), 'warning');
  }

  function send(): void {
    sentAt.current = Date.now();
    draft.send();
  }

  return (
    <>
      {draft.isEmpty && (
        <div role="group" aria-label={t('readyMessages')} className="flex gap-2 [@media(height<30rem)]:hidden">
          {phrases[role][isBooked ? 'booked' : 'unbooked'].map((phrase) => (
            <Button
              key={phrase}
              variant="outline"
              onClick={() => once(() => post({ ...address, text: t(phrase) }))}
              className="flex-auto border-field! px-1! text-sm text-ink! md:flex-none md:px-4!"
            >
              {t(phrase)}
            </Button>
          ))}
        </div>
      )}
      <Attachments draft={draft} />
      <CurrentRecording voice={draft.voice} />
      <FieldError>{draft.isTooLong ? t('tooLong', { max: limits.textLength }) : undefined}</FieldError>

      <div className="flex items-end gap-2">
        <div className="flex min-w-0 flex-1 items-end rounded-panel border border-field pe-1 has-[textarea:focus-visible]:focus-ring">
          <textarea
            aria-label={t('write')}
            placeholder={t('write')}
            rows={1}
            value={draft.text}
            onChange={({ target }) => draft.change({ text: target.value })}
            onKeyDown={sendOnEnter}
            className="field-sizing-content max-h-32 w-0 flex-1 resize-none py-3 ps-4 outline-none! not-placeholder-shown:[unicode-bidi:plaintext] placeholder:text-muted"
          />
          {!draft.isEmpty && !draft.text && !draft.voice.hasOne && (
            <IconButton
              icon={Mic}
              label={voiceTexts('record')}
              onClick={() => void draft.voice.recorder.start()}
              className="text-petrol-700"
            />
          )}
          <IconButton
            icon={MapPin}
            label={t('shareLocation')}
            onClick={() => setLocating(true)}
            className="text-petrol-700"
          />
          <FilePicker
            variant="quiet"
            icon={Camera}
            aria-label={t('attach')}
            multiple
            onPick={attach}
            className="w-12"
          />
        </div>
        <IconButton
          icon={draft.isEmpty ? Mic : SendHorizontal}
          label={draft.isEmpty ? voiceTexts('record') : t('send')}
          // Keeps the focus in the text field, so that the phone's keyboard stays open.
          onMouseDown={(event) => event.preventDefault()}
          onClick={draft.isEmpty ? () => once(draft.voice.recorder.start) : send}
          className="size-13! rounded-full! bg-amber-400! text-petrol-900"
          iconClassName={draft.isEmpty ? undefined : 'mirrored'}
        />
      </div>

      {isLocating && (
        <LocationSheet
          title={t('shareLocation')}
          onPick={(place) => {
            draft.change({ place });
            setLocating(false);
          }}
          onClose={() => setLocating(false)}
        />
      )}
    </>
  );
}

function Attachments({ draft: { photos, place, change, detach } }: { draft: MessageDraft }) {
  const t = useChatTexts();
  const doubt = place && (isInEgypt(place) ? place.isApproximate && t('approximate') : t('outsideEgypt'));
  return (
    <div className="flex flex-wrap items-center gap-x-1 gap-y-2 empty:hidden">
      {photos.map(({ name, photo }) => (
        <div key={name} className="flex items-center">
          <LocalPhoto photo={photo} alt={t('image')} className="size-14 rounded-control object-cover" />
          <IconButton icon={X} label={t('removeImage')} onClick={() => void detach(name)} />
        </div>
      ))}
      {place && (
        <div className="flex items-center">
          <MapLink href={mapLinkTo(place.lat, place.long)} />
          <IconButton icon={X} label={t('removeLocation')} onClick={() => change({ place: undefined })} />
        </div>
      )}
      {doubt && (
        <p role="alert" className="w-full text-sm font-bold text-amber-800">
          {doubt}
        </p>
      )}
    </div>
  );
}
