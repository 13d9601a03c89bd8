import { Ban } from 'lucide-react';
import { Fact, UserText } from '../../../ui/Text.tsx';
import { useProjectTexts } from './texts.ts';

export function Exclusions({ exclusions }: { exclusions: string[] }) {
  const t = useProjectTexts();
  if (exclusions.length === 0) return null;
  return (
    <div className="flex flex-col gap-1">
      <p className="text-sm font-bold">{t('excluded')}</p>
      <ul>
        {exclusions.map((exclusion) => (
          <li key={exclusion}>
            <Fact icon={Ban}>
              <UserText>{exclusion}</UserText>
            </Fact>
          </li>
        ))}
      </ul>
    </div>
  );
}
