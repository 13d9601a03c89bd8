import { Camera, Trash2 } from 'lucide-react';
import { useState } from 'react';
import type { Profile } from '../../../contract/api/accounts/accounts.ts';
import { paths } from '../../../contract/rules/paths.ts';
import { useCommonTexts } from '../../i18n/common.ts';
import { useAction } from '../../platform/actions.ts';
import { api } from '../../platform/api.ts';
import { shrinkPhoto } from '../../platform/photos.ts';
import { Button, ButtonLink, IconButton } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Avatar } from '../../ui/pictures/Avatar.tsx';
import { FilePicker } from '../../ui/pictures/Photo.tsx';
import { useAccountTexts } from './texts.ts';

export function ProfilePhoto({ profile: { name, role, profileImage } }: { profile: Profile }) {
  const t = useAccountTexts();
  const common = useCommonTexts();
  const [isAsking, setAsking] = useState(false);
  const outcome = { done: common('saved'), failed: t('profileFailed') };
  const upload = useAction(
    async (file: File) => api('PUT /api/Account/profile', { body: { profileImage: await shrinkPhoto(file) } }),
    outcome,
  );
  const remove = useAction(() => api('DELETE /api/Account/profile/image', {}), outcome);

  return (
    <div className="flex items-center gap-3">
      <Avatar name={name} photo={profileImage} size="large" />
      {role === 'Worker' ? (
        // A worker's photo is compared with the ID, so it is taken on the ID's page.
        <ButtonLink variant="tint" icon={Camera} to={paths.workerDetails} className="max-w-48 flex-1 px-2!">
          {t(profileImage ? 'changePhoto' : 'addPhoto')}
        </ButtonLink>
      ) : (
        <FilePicker
          icon={Camera}
          isBusy={upload.isPending}
          onPick={([file]) => file && upload.mutate(file)}
          className="max-w-48 flex-1"
        >
          {t(profileImage ? 'changePhoto' : 'addPhoto')}
        </FilePicker>
      )}
      {profileImage && (
        <IconButton icon={Trash2} label={t('removePhoto')} onClick={() => setAsking(true)} className="text-danger" />
      )}
      {isAsking && (
        <Dialog title={t('removePhotoAsk')} onClose={() => setAsking(false)}>
          <Button
            variant="danger"
            icon={Trash2}
            isBusy={remove.isPending}
            onClick={() => remove.mutate(undefined, { onSettled: () => setAsking(false) })}
          >
            {t('removePhoto')}
          </Button>
        </Dialog>
      )}
    </div>
  );
}
