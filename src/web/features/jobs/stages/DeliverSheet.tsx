import { Camera, Check, Images, X } from 'lucide-react';
import type { Stage } from '../../../../contract/api/projects/stages.ts';
import { limits } from '../../../../contract/rules/limits.ts';
import { useFormat } from '../../../i18n/format.ts';
import { api } from '../../../platform/api.ts';
import { useApiForm } from '../../../platform/forms.ts';
import { sendOnce } from '../../../platform/once.ts';
import { Button } from '../../../ui/Button.tsx';
import { Dialog, SheetFoot } from '../../../ui/Dialog.tsx';
import { Form } from '../../../ui/forms/Form.tsx';
import { Failure } from '../../../ui/Notice.tsx';
import { FilePicker, LocalPhoto } from '../../../ui/pictures/Photo.tsx';
import { useFormPhotos } from '../form-photos.ts';
import { shown } from '../moves.ts';
import { useStageTexts } from './texts.ts';

export function DeliverSheet({ stage, onClose }: { stage: Stage; onClose: () => void }) {
  const t = useStageTexts();
  const format = useFormat();
  // A stage that was sent back starts a new draft, even if the answer to its last delivery was lost.
  const draft = `deliver:${stage.id}:${stage.deliveredAt ?? ''}`;
  const photos = useFormPhotos(draft, limits.photosPerRequest);
  const hasPhotos = photos.pictures.length > 0;

  const { props, failure, isPending } = useApiForm({
    initial: {},
    async send() {
      const input = { params: { id: stage.id }, body: { photoIds: await photos.upload() } };
      return sendOnce(draft, (idempotencyKey) => api('POST /api/stages/{id}/deliver', input, { idempotencyKey }));
    },
    done: t('deliveredToast'),
    onDone(request) {
      void photos.clear();
      onClose();
      shown(request);
    },
    onFailure: photos.onFailure,
  });

  return (
    <Dialog title={t('deliverThis', { stage: stage.title })} onClose={onClose}>
      <Form {...props}>
        <p className="text-muted">{t('deliverNote', { amount: format.pounds(stage.amount) })}</p>
        {hasPhotos && (
          <ul className="grid grid-cols-3 gap-2">
            {photos.pictures.map(({ name, picture }) => (
              <li key={name} className="relative aspect-square">
                <LocalPhoto
                  photo={picture}
                  alt={t('photo')}
                  className="absolute size-full rounded-control object-cover"
                />
                <button
                  type="button"
                  aria-label={t('removePhoto')}
                  onClick={() => void photos.remove(name)}
                  className="absolute end-0 top-0 size-12 rounded-control p-1.5"
                >
                  <X size={26} className="ms-auto mb-2.5 rounded-full bg-petrol-900 p-1 text-white" />
                </button>
              </li>
            ))}
          </ul>
        )}
        <div className="grid grid-cols-2 gap-2">
          <FilePicker variant={hasPhotos ? 'tint' : 'primary'} icon={Camera} usesCamera onPick={photos.add}>
            {t('takePhoto')}
          </FilePicker>
          <FilePicker icon={Images} multiple onPick={photos.add}>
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
