import { photoSizes } from '../../../../contract/api/media/files.ts';
import { after, HOUR } from '../../../../contract/rules/cairo-time.ts';
import { removeAfterCommit, UNUSED_UPLOAD_LIFE } from '../../../platform/files/stored-files.ts';
import { defineTask } from '../../../platform/queue/task.ts';
import { photoPath } from './photos.ts';

export const forgetUnusedPhotos = defineTask({
  name: 'forget-unused-photos',
  every: HOUR,
  run: ({ transaction }) =>
    transaction(async (tx) => {
      const { db } = tx;
      const gone = await db
        .deleteFrom('requestPhotos')
        .where((eb) => eb.and({ requestId: null, extraId: null }))
        .where('createdAt', '<', after(tx.now, -UNUSED_UPLOAD_LIFE))
        .returning('fileKey')
        .execute();

      for (const { fileKey } of gone) {
        const isShared = await db
          .selectFrom('requestPhotos')
          .select('id')
          .where('fileKey', '=', fileKey)
          .executeTakeFirst();
        if (!isShared)
          await removeAfterCommit(
            tx,
            photoSizes.map((size) => photoPath(fileKey, size)),
          );
      }
    }),
});
