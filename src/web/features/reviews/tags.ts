import { Banknote, Clock, Sparkles } from 'lucide-react';
import { tagLabels } from '../../../contract/rules/reputation.ts';
import { defineTexts } from '../../i18n/define-texts.ts';

export const tagIcons = { onTime: Clock, keptPrice: Banknote, leftClean: Sparkles };

export const useTagLabels = defineTexts(tagLabels);
