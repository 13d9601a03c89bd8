import type { Profile, ProfileChange } from '../../../contract/api/accounts/accounts.ts';
import type { Actor, Context, Tx } from '../../platform/context.ts';
import { avatars, setAvatar } from '../accounts/avatars.ts';
import { readProfile } from '../accounts/queries.ts';
import { updateProfile } from '../accounts/update-profile.ts';
import { withPictures } from '../media/pictures.ts';
import { followProfile } from '../workers/follow-profile.ts';
import { removeFace, submitFace } from '../workers/verification/face-photo.ts';

/** Changes a user's details and photo together with, for a worker, whatever depends on those details. */
export async function editProfile(context: Context, user: Actor, form: ProfileChange): Promise<Profile> {
  const { profileImage, ...change } = form;
  const avatar = profileImage && (await avatars.prepare(context, profileImage, 'profileImage'));
  return withPictures(context, [avatar], async (tx) => {
    if (user.role === 'Worker') await followProfile(tx, user.id, change);
    await updateProfile(tx, user.id, change);
    if (avatar) await (user.role === 'Worker' ? submitFace : setAvatar)(tx, user.id, avatar.key);
    return readProfile(tx, user.id);
  });
}

export function removePhoto(tx: Tx, user: Actor): Promise<void> {
  return user.role === 'Worker' ? removeFace(tx, user.id) : setAvatar(tx, user.id, null);
}
