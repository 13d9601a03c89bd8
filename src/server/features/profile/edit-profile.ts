import type { Profile, ProfileChange } from '../../../contract/api/accounts/accounts.ts';
import type { Actor, Context } from '../../platform/context.ts';
import { withNewFiles } from '../../platform/files/stored-files.ts';
import { prepareAvatar, setAvatar } from '../accounts/avatars.ts';
import { readProfile } from '../accounts/queries.ts';
import { updateProfile } from '../accounts/update-profile.ts';
import { followProfile } from '../workers/follow-profile.ts';

/** Changes a user's details and photo together with, for a worker, whatever depends on those details. */
export async function editProfile(context: Context, user: Actor, form: ProfileChange): Promise<Profile> {
  const { profileImage, ...change } = form;
  const avatar = profileImage && (await prepareAvatar(profileImage));
  return withNewFiles(context, avatar ? [avatar] : [], () =>
    context.transaction(async (tx) => {
      if (user.role === 'Worker') await followProfile(tx, user.id, change);
      await updateProfile(tx, user.id, change);
      if (avatar) await setAvatar(tx, user.id, avatar.key);
      return readProfile(tx, user.id);
    }),
  );
}
