// The parts of a job's rating that every list shows.
import { MessageSquareText } from 'lucide-react';
import type { ReactNode } from 'react';
import type { RatingTag } from '../../../contract/rules/reputation.ts';
import { defineTexts } from '../../i18n/define-texts.ts';
import { Badge } from '../../ui/Badge.tsx';
import { UserText } from '../../ui/Text.tsx';
import { tagIcons, useTagLabels } from './tags.ts';

const useTexts = defineTexts({ answer: { ar: 'رد الصنايعي', en: "The worker's answer" } });

export function Tags({ tags }: { tags: RatingTag[] }) {
  const labelOf = useTagLabels();
  if (tags.length === 0) return null;
  return (
    <div className="flex flex-wrap gap-1.5">
      {tags.map((tag) => (
        <Badge key={tag} tone="info" icon={tagIcons[tag]}>
          {labelOf(tag)}
        </Badge>
      ))}
    </div>
  );
}

export function Answer({ text, corner }: { text: string; corner?: ReactNode }) {
  const t = useTexts();
  return (
    <div className="flex items-start rounded-control border-s-4 border-petrol-200 bg-sand-50">
      <div className="min-w-0 flex-1 px-3 py-2">
        <p className="flex items-center gap-1.5 text-xs font-bold text-petrol-700">
          <MessageSquareText size={16} />
          {t('answer')}
        </p>
        <p className="text-sm">
          <UserText>{text}</UserText>
        </p>
      </div>
      {corner}
    </div>
  );
}
