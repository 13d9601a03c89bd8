import { CircleCheck, CircleX, Eye, EyeOff, Hourglass, SendHorizontal, Trash2 } from 'lucide-react';
import { useState } from 'react';
import type { ManagedPhoto } from '../../../../contract/api/portfolios/portfolios.ts';
import { paths } from '../../../../contract/rules/paths.ts';
import { api } from '../../../platform/api.ts';
import { ConfirmSheet } from '../../../platform/sheets/Sheets.tsx';
import { Badge } from '../../../ui/Badge.tsx';
import { Button, ButtonLink } from '../../../ui/Button.tsx';
import { Dialog } from '../../../ui/Dialog.tsx';
import { Notice } from '../../../ui/Notice.tsx';
import { UserText } from '../../../ui/Text.tsx';
import { useOwnPortfolioTexts } from './texts.ts';

const looks = {
  shown: { tone: 'success', icon: Eye },
  shownFromJob: { tone: 'success', icon: CircleCheck },
  hidden: { tone: 'plain', icon: EyeOff },
  draft: { tone: 'info', icon: SendHorizontal },
  asked: { tone: 'waiting', icon: Hourglass },
  removed: { tone: 'danger', icon: CircleX },
} as const;

function stateOf({ status, isPublic, job }: ManagedPhoto): keyof typeof looks {
  if (status !== 'shown') return status;
  if (!isPublic) return 'hidden';
  return job ? 'shownFromJob' : 'shown';
}

/** The worker's photos, each with its state. A tap opens one, to read why or to delete it. */
export function OwnPhotos({ photos, linksToJob }: { photos: ManagedPhoto[]; linksToJob?: boolean }) {
  const t = useOwnPortfolioTexts();
  const [openId, setOpenId] = useState<number>();
  const open = photos.find(({ id }) => id === openId);
  return (
    <>
      <ul className="grid grid-cols-2 gap-3 md:grid-cols-4">
        {photos.map((photo, index) => (
          <li key={photo.id}>
            <button type="button" onClick={() => setOpenId(photo.id)} className="relative block w-full rounded-control">
              <img
                src={photo.thumbnailUrl}
                alt={t('photo', { number: index + 1 })}
                loading="lazy"
                className="aspect-4/3 w-full rounded-control bg-sand-100 object-cover"
              />
              <span className="absolute start-1.5 bottom-1.5 flex">
                <Badge {...looks[stateOf(photo)]}>{t(stateOf(photo))}</Badge>
              </span>
            </button>
          </li>
        ))}
      </ul>
      {open && (
        <PhotoSheet
          key={open.id}
          photo={open}
          title={t('photo', { number: photos.indexOf(open) + 1 })}
          linksToJob={linksToJob}
          onClose={() => setOpenId(undefined)}
        />
      )}
    </>
  );
}

interface SheetProps {
  photo: ManagedPhoto;
  title: string;
  linksToJob: boolean | undefined;
  onClose: () => void;
}

function PhotoSheet({ photo, title, linksToJob, onClose }: SheetProps) {
  const t = useOwnPortfolioTexts();
  const [isDeleting, setDeleting] = useState(false);
  const { id, requestId, removalReason } = photo;
  const state = stateOf(photo);
  const picture = <img src={photo.url} alt={title} className="h-[34dvh] rounded-control bg-sand-100 object-contain" />;

  if (isDeleting) {
    return (
      <ConfirmSheet
        title={t('deleteAsk')}
        confirm={t('delete')}
        icon={Trash2}
        isDangerous
        run={() => api('DELETE /api/Account/portfolio/{id}', { params: { id } })}
        done={t('deleted')}
        onClose={onClose}
      >
        {picture}
      </ConfirmSheet>
    );
  }
  return (
    <Dialog title={title} onClose={onClose}>
      {picture}
      <Notice {...looks[state]}>
        {t(`${state}Note`)} {removalReason && <UserText>{removalReason}</UserText>}
      </Notice>
      <div className="grid gap-2">
        {linksToJob && requestId && (
          <ButtonLink variant={state === 'draft' ? 'primary' : 'tint'} to={paths.portfolio(requestId)}>
            {t('openJob')}
          </ButtonLink>
        )}
        <Button variant="quietDanger" icon={Trash2} onClick={() => setDeleting(true)}>
          {t('delete')}
        </Button>
      </div>
    </Dialog>
  );
}
