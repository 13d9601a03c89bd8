import type { Home } from '../../../../contract/api/coming-back/homes.ts';
import { useAction } from '../../../platform/actions.ts';
import { api } from '../../../platform/api.ts';
import { addressValuesOf } from '../../../shared/addresses/address-values.ts';
import { AddressText } from '../../../shared/addresses/AddressText.tsx';
import { Button } from '../../../ui/Button.tsx';
import { useLogTexts } from './texts.ts';

/** The other ways in which the home has been written. One that is really another home can be split off. */
export function Spellings({ spellings }: Pick<Home, 'spellings'>) {
  const t = useLogTexts();
  const separate = useAction((id: number) => api('DELETE /api/Account/address-spellings/{id}', { params: { id } }), {
    done: t('separated'),
  });
  return (
    <section className="flex flex-col gap-2 card p-3">
      <h2 className="text-sm text-muted">{t('alsoWritten')}</h2>
      {spellings.map(({ id, line, city, area }) => (
        <div key={id} className="flex items-center gap-2 text-sm">
          <AddressText address={addressValuesOf({ city, area, street: line })} />
          <Button
            variant="tint"
            isBusy={separate.isPending && separate.variables === id}
            onClick={() => separate.mutate(id)}
          >
            {t('separate')}
          </Button>
        </div>
      ))}
    </section>
  );
}
