import { House, Inbox, ShieldCheck, Wrench } from 'lucide-react';
import { demoLogins, demoPassword } from '../../../contract/rules/demo-logins.ts';
import { paths, withQuery } from '../../../contract/rules/paths.ts';
import { useSite } from '../../shared/site/site.ts';
import { Button, ButtonLink } from '../../ui/Button.tsx';
import { useDemoTexts } from './texts.ts';

const icons = { customer: House, worker: Wrench, admin: ShieldCheck };

export function DemoLogins({ onPick }: { onPick: (credentials: { email: string; password: string }) => void }) {
  const t = useDemoTexts();
  if (!useSite().data?.isDemo) return null;
  return (
    <section className="flex flex-col gap-2 rounded-card bg-amber-100 p-3">
      <h2 className="text-center text-sm text-amber-800">{t('oneTap')}</h2>
      <div className="grid grid-cols-3 gap-2">
        {(['customer', 'worker', 'admin'] as const).map((role) => (
          <Button
            key={role}
            variant="outline"
            icon={icons[role]}
            className="flex-col gap-0.5! px-1! text-sm"
            onClick={() => onPick({ email: demoLogins[role], password: demoPassword })}
          >
            {t(role)}
          </Button>
        ))}
      </div>
    </section>
  );
}

export function DemoInboxLink({ email }: { email: string }) {
  const t = useDemoTexts();
  if (!useSite().data?.isDemo) return null;
  return (
    <ButtonLink variant="tint" icon={Inbox} to={withQuery(paths.demoInbox, { email })}>
      {t('openInbox')}
    </ButtonLink>
  );
}
