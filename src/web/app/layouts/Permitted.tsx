import type { ReactNode } from 'react';
import { paths } from '../../../contract/rules/paths.ts';
import { may, type Permission } from '../../../contract/rules/staff.ts';
import { useProfile } from '../../features/accounts/api.ts';
import { defineTexts } from '../../i18n/define-texts.ts';
import emptySearch from '../../ui/art/empty-search.svg';
import { ButtonLink } from '../../ui/Button.tsx';
import { Arch } from '../../ui/pictures/Arch.tsx';
import { Loaded } from '../../ui/States.tsx';

const useTexts = defineTexts({
  title: { ar: 'هذه الصفحة خارج صلاحياتك', en: 'Your role cannot open this page' },
  advice: {
    ar: 'إن كان عملك يحتاجها، فاطلب من المالك تغيير دورك.',
    en: 'If your work needs it, ask an owner to change your role.',
  },
  goOn: { ar: 'إلى النظرة العامة', en: 'Go to the overview' },
});

/** Keeps a staff page from a role that may not open it, so that the page makes no call that would be refused. */
export function Permitted({ permission, children }: { permission: Permission; children: ReactNode }) {
  const query = useProfile();
  if (query.data) return may(query.data.staffRole, permission) ? children : <NotPermitted />;
  return (
    <div className="p-4">
      <Loaded query={query}>{() => null}</Loaded>
    </div>
  );
}

function NotPermitted() {
  const t = useTexts();
  return (
    <div className="m-auto flex flex-col items-center gap-3 px-4 py-16 text-center">
      <title>{t('title')}</title>
      <Arch picture={emptySearch} className="h-32 w-28" />
      <h1 className="text-2xl">{t('title')}</h1>
      <p className="text-muted">{t('advice')}</p>
      <ButtonLink to={paths.admin.home}>{t('goOn')}</ButtonLink>
    </div>
  );
}
