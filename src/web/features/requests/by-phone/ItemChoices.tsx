import type { MenuItem } from '../../../../contract/api/menu/menu.ts';
import { limits } from '../../../../contract/rules/limits.ts';
import type { ChosenItem } from '../../../../contract/rules/menu/menu-choice.ts';
import { useFormat } from '../../../i18n/format.ts';
import { MenuPicture } from '../../../shared/menu/MenuPicture.tsx';
import { Choice, ChoiceGroup } from '../../../ui/forms/Choice.tsx';
import { Stepper } from '../../../ui/forms/Stepper.tsx';
import { usePhoneTexts } from './texts.ts';

interface Props {
  items: MenuItem[];
  value: ChosenItem[];
  error?: string;
  onChange: (chosen: ChosenItem[]) => void;
}

/** One trade's menu. A ticked item shows what it includes, which the clerk reads out, and its quantity. */
export function ItemChoices({ items, value, error, onChange }: Props) {
  const t = usePhoneTexts();
  const format = useFormat();
  const quantityOf = ({ id }: MenuItem) => value.find(({ menuItemId }) => menuItemId === id)?.quantity ?? 0;

  function setQuantity({ id }: MenuItem, quantity: number): void {
    const others = value.filter(({ menuItemId }) => menuItemId !== id);
    onChange(
      quantity > 0 ? [...others, { menuItemId: id, quantity: Math.min(quantity, limits.menuQuantity) }] : others,
    );
  }

  return (
    <>
      <ChoiceGroup label={t('work')} isLabelHidden error={error} className="sm:grid-cols-2">
        {items.map((item) => (
          <Choice
            key={item.id}
            type="checkbox"
            checked={quantityOf(item) > 0}
            onChange={({ target }) => setQuantity(item, Number(target.checked))}
            className="flex-nowrap! gap-x-2! pe-3! text-start!"
          >
            <MenuPicture picture={item.picture} serviceId={item.serviceId} className="size-10" />
            <bdi className="min-w-0 flex-1">{item.name}</bdi>{' '}
            <span className="whitespace-nowrap">{format.pounds(item.price)}</span>
          </Choice>
        ))}
      </ChoiceGroup>
      {items.filter(quantityOf).map((item) => (
        <div key={item.id} className="flex items-center gap-3 rounded-control bg-sand-50 p-2 ps-3 text-sm">
          <p className="min-w-0 flex-1">
            <bdi className="font-bold">{item.name}</bdi>
            <bdi className="block text-xs text-muted">{item.includes}</bdi>
          </p>
          <Stepper
            label={t('quantityOf', { name: item.name })}
            value={quantityOf(item)}
            least={1}
            onChange={(quantity) => setQuantity(item, quantity)}
            className="w-36 flex-none"
          />
        </div>
      ))}
    </>
  );
}
