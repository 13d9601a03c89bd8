import { Check } from 'lucide-react';
import { useId, useState } from 'react';
import type { StockedProduct } from '../../../../../contract/api/catalog/admin.ts';
import type { FamilyRecord } from '../../../../../contract/api/catalog/families.ts';
import { cleanLine } from '../../../../../contract/rules/input.ts';
import { api } from '../../../../platform/api.ts';
import { useApiForm, useRules } from '../../../../platform/forms.ts';
import { sendOnce } from '../../../../platform/once.ts';
import { useShopTexts } from '../../../../shared/shop/texts.ts';
import { Button } from '../../../../ui/Button.tsx';
import { Dialog } from '../../../../ui/Dialog.tsx';
import { NumberField, SelectField, TextField } from '../../../../ui/forms/Field.tsx';
import { Form } from '../../../../ui/forms/Form.tsx';
import { Failure } from '../../../../ui/Notice.tsx';
import { useCatalogAdminTexts } from '../texts.ts';
import { useFamilyTexts } from './texts.ts';

interface Props {
  family: FamilyRecord;
  onClose: () => void;
}

/** Adds a variant as a copy of a member, the newest at first. */
export function VariantSheet({ family, onClose }: Props) {
  const t = useFamilyTexts();
  const [chosenId, choose] = useState<number>();
  const source = family.products.find(({ id }) => id === chosenId) ?? family.products.at(-1);
  if (!source) return null;
  return (
    <Dialog title={t('addVariant')} onClose={onClose}>
      <SelectField
        label={t('copyOf')}
        hint={t('copyHint')}
        value={source.id}
        onChange={({ target }) => choose(Number(target.value))}
      >
        {family.products.map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </SelectField>
      <CopyForm key={source.id} family={family} source={source} onClose={onClose} />
    </Dialog>
  );
}

function CopyForm({ family, source, onClose }: Props & { source: StockedProduct }) {
  const t = useFamilyTexts();
  const admin = useCatalogAdminTexts();
  const shop = useShopTexts();
  const rules = useRules();
  const listId = useId();
  const draft = `variant:${source.id}`;

  const { field, props, failure, isPending } = useApiForm({
    draft,
    initial: {
      values: family.members.find(({ productId }) => productId === source.id)?.values ?? [],
      nameAr: source.nameAr,
      nameEn: source.nameEn ?? '',
      sku: '',
      costPrice: String(source.costPrice),
      weightKg: String(source.weightKg ?? ''),
      availableQuantity: '',
    },
    send(typed) {
      // A draft may be older than the removal of an option.
      const body = { ...typed, values: typed.values.slice(0, family.options.length), copyOf: source.id };
      return sendOnce(draft, (idempotencyKey) =>
        api('POST /api/admin/families/{id}/variants', { params: { id: family.id }, body }, { idempotencyKey }),
      );
    },
    done: t('added'),
    onDone: onClose,
  });
  const unlike = (name: string | null) => ({
    validate: (typed: unknown) => cleanLine(String(typed)) !== name || t('ownName'),
  });

  return (
    <Form {...props}>
      <div className="grid auto-cols-fr grid-flow-col gap-3">
        {family.options.map(({ nameAr, values }, position) => (
          <div key={nameAr}>
            <TextField
              label={nameAr}
              list={`${listId}-${position}`}
              autoComplete="off"
              {...field(`values.${position}`, rules.required)}
            />
            <datalist id={`${listId}-${position}`}>
              {values.map((value) => (
                <option key={value.nameAr}>{value.nameAr}</option>
              ))}
            </datalist>
          </div>
        ))}
      </div>
      <TextField label={admin('nameAr')} {...field('nameAr', unlike(source.nameAr))} />
      <TextField label={admin('nameEn')} isOptional {...field('nameEn', unlike(source.nameEn))} />
      <div className="grid grid-cols-2 gap-x-3 gap-y-4">
        <NumberField label={t('costPrice')} {...field('costPrice', rules.required)} />
        <NumberField label={admin('onShelf')} {...field('availableQuantity', rules.required)} />
        <NumberField label={t('weightKg')} isOptional {...field('weightKg')} />
        <TextField label={shop('sku')} isOptional autoComplete="off" {...field('sku')} />
      </div>
      <Failure>{failure}</Failure>
      <Button type="submit" icon={Check} isBusy={isPending}>
        {admin('add')}
      </Button>
    </Form>
  );
}
