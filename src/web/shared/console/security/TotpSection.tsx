import type { UseQueryResult } from '@tanstack/react-query';
import { ShieldCheck, ShieldOff } from 'lucide-react';
import type { ReactNode } from 'react';
import type { TotpState } from '../../../../contract/api/accounts/totp.ts';
import { Badge } from '../../../ui/Badge.tsx';
import { Section } from '../../../ui/Page.tsx';
import { Loaded, Skeleton } from '../../../ui/States.tsx';
import { useStaffSecurityTexts } from './texts.ts';

interface Props {
  query: UseQueryResult<TotpState>;
  children: (state: TotpState) => ReactNode;
}

/** A card that says whether an account has TOTP. */
export function TotpSection({ query, children }: Props) {
  const t = useStaffSecurityTexts();
  const badge = query.data && (
    <Badge tone={query.data.isOn ? 'success' : 'waiting'} icon={query.data.isOn ? ShieldCheck : ShieldOff}>
      {t(query.data.isOn ? 'on' : 'off')}
    </Badge>
  );
  return (
    <Section title={t('twoStep')} aside={badge} className="card p-4">
      <Loaded query={query} skeleton={<Skeleton count={1} shape="h-12 rounded-control" />}>
        {children}
      </Loaded>
    </Section>
  );
}
