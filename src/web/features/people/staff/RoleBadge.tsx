import { Ban, Crown } from 'lucide-react';
import type { StaffMember } from '../../../../contract/api/people/staff.ts';
import { useRoleNames } from '../../../shared/console/role-texts.ts';
import { Badge } from '../../../ui/Badge.tsx';
import { useStaffTexts } from './texts.ts';

export function RoleBadge({ staffRole, isRemoved }: Pick<StaffMember, 'staffRole' | 'isRemoved'>) {
  const t = useStaffTexts();
  const nameOf = useRoleNames();
  const isOwner = staffRole === 'owner';
  return isRemoved ? (
    <Badge tone="danger" icon={Ban}>
      {t('removed')}
    </Badge>
  ) : (
    <Badge tone={isOwner ? 'waiting' : 'info'} icon={isOwner ? Crown : undefined}>
      {nameOf(staffRole)}
    </Badge>
  );
}
