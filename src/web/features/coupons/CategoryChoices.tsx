import { useApi } from '../../platform/queries.ts';
import { Choice, ChoiceGroup } from '../../ui/forms/Choice.tsx';
import { useCouponAdminTexts } from './texts.ts';

interface Props {
  chosen: number[];
  error: string | undefined;
  onChange: (ids: number[]) => void;
}

export function useCategoryNames() {
  const t = useCouponAdminTexts();
  const { data: categories } = useApi('GET /api/categories', {});
  return {
    ids: categories?.map(({ id }) => id),
    nameOf: (wanted: number) => categories?.find(({ id }) => id === wanted)?.name ?? t('deletedCategory'),
  };
}

export function CategoryChoices({ chosen, error, onChange }: Props) {
  const t = useCouponAdminTexts();
  const { ids, nameOf } = useCategoryNames();
  if (!ids) return null;
  const toggle = (id: number) =>
    onChange(chosen.includes(id) ? chosen.filter((other) => other !== id) : [...chosen, id].sort((a, b) => a - b));

  return (
    <div className="flex flex-col gap-1.5 card p-4 md:col-span-2">
      <ChoiceGroup label={t('categoryIds')} error={error} className="grid-cols-2 md:grid-cols-4">
        {[...new Set([...ids, ...chosen])].map((id) => (
          <Choice key={id} type="checkbox" checked={chosen.includes(id)} onChange={() => toggle(id)}>
            {nameOf(id)}
          </Choice>
        ))}
      </ChoiceGroup>
      <p className="text-xs text-muted">{t('categoriesHint')}</p>
    </div>
  );
}
