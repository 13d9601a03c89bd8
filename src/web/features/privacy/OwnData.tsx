import { Download, Trash2 } from 'lucide-react';
import type { Profile } from '../../../contract/api/accounts/accounts.ts';
import { paths, withQuery } from '../../../contract/rules/paths.ts';
import { useCommonTexts } from '../../i18n/common.ts';
import { useAction } from '../../platform/actions.ts';
import { api, download } from '../../platform/api.ts';
import { useApi } from '../../platform/queries.ts';
import { Opens } from '../../platform/sheets/Sheets.tsx';
import { Confirmed } from '../../shared/accounts/codes/Confirmed.tsx';
import { wipeDevice } from '../../shared/accounts/device.ts';
import { Obstacles } from '../../shared/accounts/Obstacles.tsx';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Section } from '../../ui/Page.tsx';
import { Loaded, Skeleton } from '../../ui/States.tsx';
import { usePrivacyTexts } from './texts.ts';

export function DataExport() {
  const t = usePrivacyTexts();
  const exporting = useAction(() => download('GET /api/Account/export', {}), { done: t('exported') });
  return (
    <Section title={t('myData')} className="card p-4">
      <p className="-mt-2 text-sm text-muted">{t('myDataNote')}</p>
      <Button variant="tint" icon={Download} isBusy={exporting.isPending} onClick={() => exporting.mutate()}>
        {t('export')}
      </Button>
    </Section>
  );
}

const links = {
  order: paths.orders(),
  debt: paths.statement,
  payable: paths.statement,
  deposit: paths.home,
  warranty: withQuery(paths.home, { tab: 'completed' }),
  complaint: paths.contact,
};

export function AccountDeletion({ profile }: { profile: Profile }) {
  const job =
    profile.role === 'Worker'
      ? withQuery(paths.home, { tab: 'waitingForExecution' })
      : withQuery(paths.ownRequests, { status: 'open' });
  const t = usePrivacyTexts();
  return (
    <Section title={t('deleteTitle')} className="card p-4">
      <p className="-mt-2 text-sm text-muted">{t('deleteNote')}</p>
      <Loaded
        query={useApi('GET /api/Account/deletion', {})}
        skeleton={<Skeleton count={1} shape="h-12 rounded-control" />}
      >
        {({ obstacles }) =>
          obstacles.length > 0 ? (
            <Obstacles obstacles={obstacles} links={{ ...links, job }} />
          ) : (
            <Opens variant="quietDanger" icon={Trash2} label={t('delete')}>
              {(close) => <DeletionSheet profile={profile} onClose={close} />}
            </Opens>
          )
        }
      </Loaded>
    </Section>
  );
}

function DeletionSheet({ profile, onClose }: { profile: Profile; onClose: () => void }) {
  const t = usePrivacyTexts();
  const common = useCommonTexts();
  const deleting = useAction(async () => {
    await api('POST /api/Account/deletion', { body: {} });
    await wipeDevice();
    location.replace(withQuery(paths.chooseRole, { deleted: '1' }));
  });
  return (
    <Dialog title={t('delete')} onClose={onClose}>
      <Confirmed profile={profile}>
        <p>{t('noWayBack')}</p>
        <Button variant="danger" icon={Trash2} isBusy={deleting.isPending} onClick={() => deleting.mutate()}>
          {t('deleteForGood')}
        </Button>
        <Button variant="quiet" onClick={onClose}>
          {common('notNow')}
        </Button>
      </Confirmed>
    </Dialog>
  );
}
