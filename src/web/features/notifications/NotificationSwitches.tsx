import { BellRing, Settings2 } from 'lucide-react';
import { useState } from 'react';
import type { NotificationSettings, Switches } from '../../../contract/api/notifications/notifications.ts';
import { limits } from '../../../contract/rules/limits.ts';
import { useAction } from '../../platform/actions.ts';
import { api } from '../../platform/api.ts';
import { useLogin } from '../../platform/login.ts';
import { remember, useApi } from '../../platform/queries.ts';
import { useMay } from '../../shared/console/permissions.ts';
import { Button } from '../../ui/Button.tsx';
import { Disclosure } from '../../ui/Disclosure.tsx';
import { Checkbox } from '../../ui/forms/Choice.tsx';
import { Notice } from '../../ui/Notice.tsx';
import { Loaded, Skeleton } from '../../ui/States.tsx';
import { askForPush, permission } from './push.ts';
import { useNotificationTexts } from './texts.ts';

function switchesThatWork({ canPhone, canEmail }: NotificationSettings, isAdmin: boolean) {
  const works = { push: true, chatPush: !isAdmin, phone: canPhone, email: canEmail };
  return (['push', 'chatPush', 'phone', 'email'] as const).filter((name) => works[name]);
}

export function NotificationSwitches() {
  const t = useNotificationTexts();
  const isAdmin = useLogin()?.role === 'Admin';
  const may = useMay();
  const settings = useApi('GET /api/notifications/settings', {});
  const allowed = permission.useValue();
  const ask = useAction(askForPush, { failed: t('pushFailed') });
  const change = useAction((body: Partial<Switches>) => api('PUT /api/notifications/settings', { body }), {
    onDone: (saved) => remember('GET /api/notifications/settings', {}, saved),
  });
  // The action's own state changes a moment after the tap, and the box would spring back meanwhile.
  const [tapped, setTapped] = useState<Partial<Switches>>({});
  function turn(switches: Partial<Switches>): void {
    setTapped({ ...tapped, ...switches });
    change.mutate(switches, { onSettled: () => setTapped({}) });
  }

  return (
    <Disclosure icon={Settings2} title={t('howToTell')}>
      {allowed === 'default' && (
        <Button icon={BellRing} isBusy={ask.isPending} onClick={() => ask.mutate()}>
          {t('turnOn')}
        </Button>
      )}
      {(allowed === 'denied' || allowed === 'unsupported') && <Notice tone="plain">{t(allowed)}</Notice>}
      <Loaded query={settings} skeleton={<Skeleton shape="h-10 rounded-control" />}>
        {(saved) => (
          <div>
            {switchesThatWork(saved, isAdmin).map((name) => (
              <Checkbox
                key={name}
                checked={tapped[name] ?? saved[name]}
                onChange={({ target }) => turn({ [name]: target.checked })}
              >
                <span>
                  {t(name)}
                  {name === 'phone' && (
                    <span className="block text-sm text-muted">
                      {t('phoneLimit', { most: limits.phoneNoticesPerDay })}
                    </span>
                  )}
                </span>
              </Checkbox>
            ))}
          </div>
        )}
      </Loaded>
      {may('staff') && <p className="text-sm text-muted">{t('alwaysTold')}</p>}
    </Disclosure>
  );
}
