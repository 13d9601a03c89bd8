import * as api from '../../../contract/api/accounts/accounts.ts';
import { getAvatar } from '../../../contract/api/media/files.ts';
import { route } from '../../platform/http/route.ts';
import { avatars } from '../accounts/avatars.ts';
import { readProfile } from '../accounts/queries.ts';
import { editProfile, removePhoto } from './edit-profile.ts';

export const profileRoutes = [
  route(api.getProfile, (call) => readProfile(call, call.user.id)),
  route(api.updateProfile, (call) => editProfile(call, call.user, call.body)),
  route(api.removeProfileImage, (call) =>
    call.transaction(async (tx) => {
      await removePhoto(tx, call.user);
      return readProfile(tx, call.user.id);
    }),
  ),
  route(getAvatar, avatars.serve),
];
