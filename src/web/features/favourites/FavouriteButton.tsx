import { Heart } from 'lucide-react';
import { useEffect } from 'react';
import { useNavigate } from 'react-router';
import type { Worker } from '../../../contract/workers.ts';
import { useFavouriteTexts } from '../../i18n/favourites.ts';
import { useAction } from '../../platform/actions.ts';
import { api } from '../../platform/api.ts';
import { dropDraft, readDraft, saveDraft } from '../../platform/drafts.ts';
import { loginPathFor, useLogin } from '../../platform/login.ts';
import { remember, useApi } from '../../platform/queries.ts';
import { IconButton } from '../../ui/Button.tsx';

const WISH = 'favourite';

/** A guest is sent to log in, and finds the heart filled on her return. */
export function FavouriteButton({ worker }: { worker: Worker }) {
  const t = useFavouriteTexts();
  const navigate = useNavigate();
  const role = useLogin()?.role;
  const { data: ids = [] } = useApi('GET /api/favourites/workers/ids', {}, { enabled: role === 'Customer' });

  const change = useAction(
    async (isWanted: boolean) => {
      await api(isWanted ? 'PUT /api/favourites/workers/{userId}' : 'DELETE /api/favourites/workers/{userId}', {
        params: { userId: worker.id },
      });
      remember(
        'GET /api/favourites/workers/ids',
        {},
        isWanted ? [...ids, worker.id] : ids.filter((id) => id !== worker.id),
      );
    },
    { failed: t('failed') },
  );
  // The heart turns at once, and turns back if the server says no.
  const isFavourite = change.isPending ? change.variables : ids.includes(worker.id);

  function logInFirst(): void {
    saveDraft(WISH, { workerId: worker.id });
    void navigate(loginPathFor(location));
  }

  const { mutate } = change;
  useEffect(() => {
    if (role !== 'Customer' || readDraft<{ workerId: string }>(WISH).workerId !== worker.id) return;
    dropDraft(WISH);
    mutate(true);
  }, [role, worker.id, mutate]);

  if (role && role !== 'Customer') return null;
  return (
    <IconButton
      icon={Heart}
      label={t('toggle', { name: worker.name })}
      aria-pressed={isFavourite}
      iconClassName={isFavourite ? 'fill-danger text-danger' : undefined}
      onClick={() => (role ? change.mutate(!isFavourite) : logInFirst())}
    />
  );
}
