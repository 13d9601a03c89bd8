import { User, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useApi } from '../../platform/queries.ts';
import { useSearchParam } from '../../platform/search-params.ts';
import { IconButton } from '../../ui/Button.tsx';
import { usePeopleTexts } from './texts.ts';

/** Narrows a list to the person in `?userId=`, and says so. */
export function OnePerson({ children }: { children: (userId: string) => ReactNode }) {
  const t = usePeopleTexts();
  const [userId, setUserId] = useSearchParam('userId');
  const { data: person } = useApi('GET /api/admin/people/{userId}', { params: { userId } }, { enabled: userId !== '' });
  return (
    <>
      {userId && (
        <div className="flex items-center gap-2 rounded-card bg-petrol-100 ps-4 font-bold text-petrol-700">
          <User size={20} />
          <p className="min-w-0 flex-1">{t('only', { name: person?.name ?? '…' })}</p>
          <IconButton icon={X} label={t('everyone')} onClick={() => setUserId('')} />
        </div>
      )}
      {children(userId)}
    </>
  );
}
