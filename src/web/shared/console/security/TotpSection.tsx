import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { TotpState } from '../../../../contract/api/accounts/totp.ts';
import { Section } from '../../../ui/Page.tsx';
import { Loaded, Skeleton } from '../../../ui/States.tsx';
import { useStaffSecurityTexts } from './texts.ts';
import { TotpBadge } from './TotpBadge.tsx';

interface Props {
  query: UseQueryResult<TotpState>;
  children: (state: TotpState) => ReactNode;
}

/** A card that says whether an account has TOTP. */
export function TotpSection({ query, children }: Props) {
  const t = useStaffSecurityTexts();
  const badge = query.data && <TotpBadge isOn={query.data.isOn} />;
  return (
    <Section title={t('twoStep')} aside={badge} className="card p-4">
      <Loaded query={query} skeleton={<Skeleton count={1} shape="h-12 rounded-control" />}>
        {children}
      </Loaded>
    </Section>
  );
}
