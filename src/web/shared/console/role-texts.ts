import { staffRoleNames } from '../../../contract/rules/staff.ts';
import { defineTexts } from '../../i18n/define-texts.ts';

export const useRoleNames = defineTexts(staffRoleNames);
