import { Check, MapPin } from 'lucide-react';
import { useNavigate } from 'react-router';
import type { StoredMenuItem } from '../../../../contract/api/menu/admin.ts';
import type { Service } from '../../../../contract/api/trades/trades.ts';
import { cities } from '../../../../contract/rules/governorates.ts';
import { cleanLine } from '../../../../contract/rules/input.ts';
import { menuUnitNames, menuUnits } from '../../../../contract/rules/menu/menu-units.ts';
import { paths } from '../../../../contract/rules/paths.ts';
import { useCommonTexts } from '../../../i18n/common.ts';
import { useFormat } from '../../../i18n/format.ts';
import { useLang } from '../../../i18n/language.ts';
import { api } from '../../../platform/api.ts';
import { useEditForm } from '../../../platform/editing/edit-form.ts';
import { EditNotice } from '../../../platform/editing/EditNotice.tsx';
import { useRules } from '../../../platform/forms.ts';
import { sendOnce } from '../../../platform/once.ts';
import { Button } from '../../../ui/Button.tsx';
import { Disclosure } from '../../../ui/Disclosure.tsx';
import { Checkbox } from '../../../ui/forms/Choice.tsx';
import { NumberField, SelectField, TextArea, TextField } from '../../../ui/forms/Field.tsx';
import { Form } from '../../../ui/forms/Form.tsx';
import { Failure } from '../../../ui/Notice.tsx';
import { bodyOf, filledPrices, type ItemValues, valuesOf } from './item-values.ts';
import { PartsField, usePartLines } from './PartsField.tsx';
import { PictureChoices, usePictureName } from './PictureChoices.tsx';
import { useMenuAdminTexts } from './texts.ts';

const scopeTexts = ['includesAr', 'includesEn', 'excludesAr', 'excludesEn'] as const;
const plainFields = [
  'nameAr',
  'nameEn',
  'price',
  'minutes',
  'warrantyDays',
  'words',
  'isListed',
  'isFeatured',
] as const;

interface Props {
  /** Without it, the form adds an item to `serviceId`. */
  item?: StoredMenuItem;
  serviceId?: number;
  trades: Service[];
}

export function ItemForm({ item, serviceId, trades }: Props) {
  const t = useMenuAdminTexts();
  const common = useCommonTexts();
  const lang = useLang();
  const format = useFormat();
  const rules = useRules();
  const navigate = useNavigate();
  const pictureName = usePictureName();

  const draft = `menu-item:${item?.id ?? `new:${serviceId ?? ''}`}`;
  const { form, field, set, errorOf, values, unsaved, props, failure, isPending } = useEditForm({
    draft,
    stored: item,
    valuesOf,
    // A price means something only for its unit.
    dependsOn: { price: ['unit'], cityPrices: ['unit'] },
    save: (change, { id }) => api('PUT /api/admin/menu/{id}', { params: { id }, body: bodyOf(change) }),
    adding: {
      initial: valuesOf({ serviceId }),
      send: (typed) =>
        sendOnce(draft, (idempotencyKey) => api('POST /api/admin/menu', { body: bodyOf(typed) }, { idempotencyKey })),
    },
    done: common('saved'),
    onDone({ id }) {
      if (!item) void navigate(paths.admin.menu(id), { replace: true });
    },
  });

  const lineOf = usePartLines(unsaved ? [...unsaved.saved.parts, ...(unsaved.typed.parts ?? [])] : []);
  const listPrices = (prices: ItemValues['cityPrices']) =>
    format.list(filledPrices(prices).map(({ city, price }) => `${format.city(city)} ${price}`));
  // Checked here, since the server would name a bad price by its place in the list that was sent.
  const priceOrNone = {
    validate: (typed: unknown) => cleanLine(String(typed)) === '' || rules.price().validate(typed),
  };

  return (
    <Form {...props}>
      <EditNotice
        unsaved={unsaved}
        labels={{
          ...Object.fromEntries([...plainFields, ...scopeTexts].map((name) => [name, t(name)])),
          unit: [t('unit'), (unit) => menuUnits[unit][lang]],
          picture: [t('picture'), pictureName],
          cityPrices: [t('cityPrices'), listPrices],
          parts: [t('parts'), (parts) => format.list(parts.map((part) => `${lineOf(part).name} × ${part.quantity}`))],
        }}
      />
      <div className="grid grid-cols-1 items-start gap-4 md:grid-cols-2">
        <div className="flex flex-col gap-4 card p-4">
          {!item && (
            <SelectField label={t('serviceId')} {...field('serviceId', rules.required)}>
              <option value="">{common('choose')}</option>
              {trades.map(({ id, name }) => (
                <option key={id} value={id}>
                  {name}
                </option>
              ))}
            </SelectField>
          )}
          <TextField label={t('nameAr')} {...field('nameAr', rules.required)} />
          <TextField label={t('nameEn')} isOptional {...field('nameEn')} />
          <div className="grid grid-cols-2 gap-x-3 gap-y-4">
            <NumberField label={t('price')} hint={item && t('priceHint')} {...field('price', rules.price())} />
            <SelectField label={t('unit')} {...field('unit')}>
              {menuUnitNames.map((unit) => (
                <option key={unit} value={unit}>
                  {menuUnits[unit][lang]}
                </option>
              ))}
            </SelectField>
            <NumberField label={t('minutes')} hint={t('minutesHint')} {...field('minutes', rules.required)} />
            <NumberField label={t('warrantyDays')} placeholder="0" {...field('warrantyDays')} />
          </div>
          {scopeTexts.map((name) => (
            <TextArea key={name} label={t(name)} isOptional rows={2} {...field(name)} />
          ))}
          <div>
            <Checkbox {...form.register('isListed')}>{t('isListed')}</Checkbox>
            <Checkbox {...form.register('isFeatured')}>{t('isFeatured')}</Checkbox>
          </div>
        </div>

        <div className="flex flex-col gap-4">
          <PictureChoices
            value={values.picture}
            serviceId={Number(values.serviceId)}
            error={errorOf('picture')}
            onChange={(picture) => set('picture', picture)}
          />
          <Disclosure icon={MapPin} title={t('cityPrices')} summary={listPrices(values.cityPrices) || t('onePrice')}>
            <p className="text-sm text-muted">{t('cityPricesHint')}</p>
            <div className="grid grid-cols-2 gap-3 xl:grid-cols-3">
              {cities.map((city) => (
                <NumberField key={city} label={format.city(city)} {...field(`cityPrices.${city}`, priceOrNone)} />
              ))}
            </div>
          </Disclosure>
          <PartsField
            parts={values.parts}
            error={errorOf('parts')}
            errorAt={(index) => errorOf(`parts.${index}.quantity`)}
            onChange={(parts) => set('parts', parts)}
          />
          <div className="card p-4">
            <TextArea label={t('words')} isOptional rows={8} hint={t('wordsHint')} {...field('words')} />
          </div>
        </div>
      </div>
      <Failure>{failure}</Failure>
      <Button type="submit" variant="main" icon={Check} isBusy={isPending} className="md:w-80 md:self-end">
        {common('save')}
      </Button>
    </Form>
  );
}
