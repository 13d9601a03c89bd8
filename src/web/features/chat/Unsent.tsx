import { Clock, RotateCw, Trash2 } from 'lucide-react';
import { useCommonTexts } from '../../i18n/common.ts';
import { useIsCutOff } from '../../platform/connection.ts';
import { VoicePlayer } from '../../shared/voice/VoicePlayer.tsx';
import { Button } from '../../ui/Button.tsx';
import { Notice } from '../../ui/Notice.tsx';
import { LocalPhoto } from '../../ui/pictures/Photo.tsx';
import { Bubble } from './Bubble.tsx';
import { discard, type Outgoing, retry } from './outbox.ts';
import { useChatTexts } from './texts.ts';

export function Unsent({
  outgoing: { clientId, text, place, photo, image, recording, refusal },
}: {
  outgoing: Outgoing;
}) {
  const t = useChatTexts();
  const common = useCommonTexts();
  const isCutOff = useIsCutOff();

  const media = (
    <>
      {photo && (
        <LocalPhoto
          photo={photo}
          alt={t('image')}
          className="mt-1 max-h-72 min-h-16 w-60 rounded-control object-cover"
        />
      )}
      {recording && <VoicePlayer source={recording.sound} seconds={recording.seconds} className="w-56 max-w-full" />}
    </>
  );
  const footer = refusal === undefined && (
    <>
      {t(isCutOff ? 'waitsForNetwork' : 'sending')} <Clock size={15} />
    </>
  );
  const actions = (
    <>
      <Button variant="outline" icon={RotateCw} onClick={() => void retry(clientId)}>
        {common('retry')}
      </Button>
      <Button variant="quietDanger" icon={Trash2} onClick={() => void discard(clientId)}>
        {t('discard')}
      </Button>
    </>
  );

  return (
    <>
      <Bubble isOwn {...{ media, place, text, footer }} />
      {refusal === undefined && (photo ?? recording) && (
        <Button
          variant="quietDanger"
          icon={Trash2}
          onClick={() => void discard(clientId)}
          className="me-9 self-end text-sm"
        >
          {t('discard')}
        </Button>
      )}
      {refusal !== undefined && (
        <div role="alert" className="w-full max-w-sm self-end">
          <Notice tone="danger" title={t(photo && !image ? 'uploadFailed' : 'sendFailed')} actions={actions}>
            {refusal}
          </Notice>
        </div>
      )}
    </>
  );
}
