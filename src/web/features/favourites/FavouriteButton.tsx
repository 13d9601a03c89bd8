import clsx from 'clsx';
import { Heart } from 'lucide-react';
import { useEffect } from 'react';
import { useNavigate } from 'react-router';
import type { Product } from '../../../contract/api/catalog/catalog.ts';
import type { Worker } from '../../../contract/api/workers/workers.ts';
import { useAction } from '../../platform/actions.ts';
import { api } from '../../platform/api.ts';
import { loginPathFor, useIsBuyer, useLogin } from '../../platform/login.ts';
import { remember, useApi } from '../../platform/queries.ts';
import { dropDraft, readDraft, saveDraft } from '../../platform/storage/drafts.ts';
import { IconButton } from '../../ui/Button.tsx';
import { useFavouriteTexts } from './texts.ts';

export function FavouriteButton({ worker: { id, name } }: { worker: Worker }) {
  const isAllowed = useLogin()?.role === 'Customer';
  const { data: ids = [] } = useApi('GET /api/favourites/workers/ids', {}, { enabled: isAllowed });

  async function save(isWanted: boolean): Promise<void> {
    await api(`${isWanted ? 'PUT' : 'DELETE'} /api/favourites/workers/{userId}`, { params: { userId: id } });
    remember('GET /api/favourites/workers/ids', {}, isWanted ? [...ids, id] : ids.filter((other) => other !== id));
  }
  return <HeartButton subject={id} name={name} isAllowed={isAllowed} isSaved={ids.includes(id)} save={save} />;
}

export function FavouriteProductButton({ product: { id, name } }: { product: Product }) {
  const isAllowed = useIsBuyer();
  const { data: ids = [] } = useApi('GET /api/favourites/products/ids', {}, { enabled: isAllowed });

  async function save(isWanted: boolean): Promise<void> {
    await api(`${isWanted ? 'PUT' : 'DELETE'} /api/favourites/products/{id}`, { params: { id } });
    remember('GET /api/favourites/products/ids', {}, isWanted ? [...ids, id] : ids.filter((other) => other !== id));
  }
  return (
    <HeartButton subject={id} name={name} isAllowed={isAllowed} isSaved={ids.includes(id)} save={save} isOnPhoto />
  );
}

const PENDING_FAVOURITE = 'favourite';

interface Props {
  /** A worker's id is a UUID and a product's is a number, so the two cannot collide. */
  subject: string | number;
  name: string;
  isAllowed: boolean;
  isSaved: boolean;
  save: (isWanted: boolean) => Promise<void>;
  isOnPhoto?: boolean;
}

/** A guest is sent to log in, and the favourite is saved when the user comes back. */
function HeartButton({ subject, name, isAllowed, isSaved, save, isOnPhoto }: Props) {
  const t = useFavouriteTexts();
  const navigate = useNavigate();
  const isGuest = !useLogin();
  const change = useAction(save, { failed: t('failed') });
  // The heart changes at once, and changes back if the server refuses.
  const isFavourite = change.isPending ? change.variables : isSaved;

  function logInFirst(): void {
    saveDraft(PENDING_FAVOURITE, { subject });
    void navigate(loginPathFor(location));
  }

  const { mutate } = change;
  useEffect(() => {
    if (!isAllowed || readDraft<Props>(PENDING_FAVOURITE).subject !== subject) return;
    dropDraft(PENDING_FAVOURITE);
    mutate(true);
  }, [isAllowed, subject, mutate]);

  if (!isGuest && !isAllowed) return null;
  return (
    <IconButton
      icon={Heart}
      label={t('toggle', { name })}
      aria-pressed={isFavourite}
      iconClassName={clsx(isFavourite && 'fill-danger text-danger', isOnPhoto && 'size-9 rounded-full bg-white p-2')}
      onClick={() => (isGuest ? logInFirst() : change.mutate(!isFavourite))}
    />
  );
}
