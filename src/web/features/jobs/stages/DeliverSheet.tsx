import { Camera, Check, Images } from 'lucide-react';
import type { Stage } from '../../../../contract/api/projects/stages.ts';
import { cairoDay } from '../../../../contract/rules/cairo-time.ts';
import { limits } from '../../../../contract/rules/limits.ts';
import { now } from '../../../i18n/clock.ts';
import { useFormat } from '../../../i18n/format.ts';
import { api } from '../../../platform/api.ts';
import { useApiForm } from '../../../platform/forms.ts';
import { sendOnce } from '../../../platform/once.ts';
import { useDraftPhotos } from '../../../shared/photos/draft-photos.ts';
import { DraftPhotoTiles } from '../../../shared/photos/DraftPhotoTiles.tsx';
import { Button } from '../../../ui/Button.tsx';
import { Dialog, SheetFoot } from '../../../ui/Dialog.tsx';
import { Form } from '../../../ui/forms/Form.tsx';
import { Failure, Notice } from '../../../ui/Notice.tsx';
import { FilePicker } from '../../../ui/pictures/Photo.tsx';
import { shown } from '../shown.ts';
import { useStageTexts } from './texts.ts';

export function DeliverSheet({ stage, onClose }: { stage: Stage; onClose: () => void }) {
  const t = useStageTexts();
  const format = useFormat();
  // A stage that was sent back starts a new draft, even if the answer to its last delivery was lost.
  const draft = `deliver:${stage.id}:${stage.deliveredAt ?? ''}`;
  const photos = useDraftPhotos(draft, limits.photosPerRequest);
  const hasPhotos = photos.list.length > 0;

  const { props, failure, isPending } = useApiForm({
    initial: {},
    send: () =>
      photos.sendWith((photoIds) => {
        const input = { params: { id: stage.id }, body: { photoIds } };
        return sendOnce(draft, (idempotencyKey) => api('POST /api/stages/{id}/deliver', input, { idempotencyKey }));
      }),
    done: t('deliveredToast'),
    onDone(request) {
      void photos.clear();
      onClose();
      shown(request);
    },
  });

  return (
    <Dialog title={t('deliverThis', { stage: stage.title })} onClose={onClose}>
      <Form {...props}>
        <p className="text-muted">{t('deliverNote', { amount: format.pounds(stage.amount) })}</p>
        {stage.from > cairoDay(now()) && (
          <Notice tone="waiting">{t('isEarly', { day: format.weekdayAndDate(stage.from) })}</Notice>
        )}
        <DraftPhotoTiles photos={photos} />
        <div className="grid grid-cols-2 gap-2">
          <FilePicker
            variant={hasPhotos ? 'tint' : 'primary'}
            icon={Camera}
            usesCamera
            disabled={!photos.isLoaded}
            onPick={photos.add}
          >
            {t('takePhoto')}
          </FilePicker>
          <FilePicker icon={Images} multiple disabled={!photos.isLoaded} onPick={photos.add}>
            {t('fromGallery')}
          </FilePicker>
        </div>
        <Failure>{photos.error ?? failure}</Failure>
        <SheetFoot>
          <Button type="submit" variant={hasPhotos ? 'primary' : 'outline'} icon={Check} isBusy={isPending}>
            {t(hasPhotos ? 'deliverIt' : 'deliverWithoutPhotos')}
          </Button>
        </SheetFoot>
      </Form>
    </Dialog>
  );
}
