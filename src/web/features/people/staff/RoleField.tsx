import type { ComponentProps } from 'react';
import { staffRoles } from '../../../../contract/rules/staff.ts';
import { useRoleNames } from '../../../shared/console/role-texts.ts';
import { Choice, ChoiceGroup } from '../../../ui/forms/Choice.tsx';
import { useStaffTexts } from './texts.ts';

/** The owner comes last, since it is the choice that gives the most away. */
const choices = [...staffRoles.filter((role) => role !== 'owner'), 'owner'] as const;

export function RoleField(field: ComponentProps<typeof Choice>) {
  const t = useStaffTexts();
  const nameOf = useRoleNames();
  return (
    <ChoiceGroup label={t('role')} error={field.error}>
      {choices.map((role) => (
        <Choice key={role} value={role} {...field}>
          <span className="w-full px-2 text-start">
            {nameOf(role)} <span className="block text-xs font-medium text-muted">{t(`opens.${role}`)}</span>
          </span>
        </Choice>
      ))}
    </ChoiceGroup>
  );
}
