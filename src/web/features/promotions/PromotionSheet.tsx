import { Check } from 'lucide-react';
import { useState } from 'react';
import { useWatch } from 'react-hook-form';
import type { OwnPromotion } from '../../../contract/api/promotions/promotions.ts';
import { addDays, cairoDay } from '../../../contract/rules/cairo-time.ts';
import { limits } from '../../../contract/rules/limits.ts';
import { useCommonTexts } from '../../i18n/common.ts';
import { api } from '../../platform/api.ts';
import { useApiForm, useRules } from '../../platform/forms.ts';
import { shrinkPhoto } from '../../platform/photos.ts';
import { useApi } from '../../platform/queries.ts';
import { useServiceOf } from '../../shared/trades/api.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog, SheetFoot } from '../../ui/Dialog.tsx';
import { SelectField, TextArea, TextField } from '../../ui/forms/Field.tsx';
import { Form } from '../../ui/forms/Form.tsx';
import { PictureField } from '../../ui/forms/PictureField.tsx';
import { PriceField } from '../../ui/forms/PriceField.tsx';
import { Failure } from '../../ui/Notice.tsx';
import { Loaded } from '../../ui/States.tsx';
import { usePromotionTexts } from './texts.ts';

const USUAL_DAYS = 30;

interface Props {
  promotion?: OwnPromotion;
  onClose: () => void;
}

export function PromotionSheet(props: Props) {
  const t = usePromotionTexts();
  return (
    <Dialog title={t(props.promotion ? 'editTitle' : 'add')} onClose={props.onClose}>
      <Loaded query={useApi('GET /api/Account/work', {})}>
        {({ serviceIds }) => <Fields serviceIds={serviceIds} {...props} />}
      </Loaded>
    </Dialog>
  );
}

function Fields({ promotion, serviceIds, onClose }: Props & { serviceIds: number[] }) {
  const t = usePromotionTexts();
  const common = useCommonTexts();
  const rules = useRules();
  const serviceOf = useServiceOf();
  const [today] = useState(() => cairoDay(new Date()));
  const [picture, setPicture] = useState<File | null>();

  const { form, field, set, props, failure, isPending } = useApiForm({
    initial: {
      title: promotion?.title ?? '',
      description: promotion?.description ?? '',
      price: String(promotion?.price ?? ''),
      endDate: promotion && promotion.endDate >= today ? promotion.endDate : addDays(today, USUAL_DAYS),
      serviceId: String(serviceIds.find((id) => id === promotion?.serviceId) ?? serviceIds[0]),
    },
    draft: `promotion:${promotion?.id ?? 'new'}`,
    async send(values) {
      const body = {
        ...values,
        image: picture ? await shrinkPhoto(picture) : undefined,
        removeImage: picture === null,
      };
      return promotion
        ? api('PUT /api/promotions/{id}', { params: { id: promotion.id }, body })
        : api('POST /api/promotions', { body });
    },
    done: common('saved'),
    onDone: onClose,
  });
  const price = useWatch({ control: form.control, name: 'price' });

  return (
    <Form {...props}>
      <TextField label={t('title')} placeholder={t('titleExample')} {...field('title', rules.required)} />
      <TextArea label={t('description')} rows={2} {...field('description', rules.required)} />
      <PriceField
        label={t('price')}
        typed={price}
        onStep={(next) => set('price', next)}
        {...field('price', rules.price())}
      />
      <div className="grid auto-cols-fr grid-flow-col gap-3">
        <TextField
          label={t('endDate')}
          type="date"
          min={today}
          max={addDays(today, limits.promotionDays)}
          {...field('endDate', rules.required)}
        />
        {serviceIds.length > 1 && (
          <SelectField label={t('trade')} {...field('serviceId')}>
            {serviceIds.map((id) => (
              <option key={id} value={id}>
                {serviceOf(id).name}
              </option>
            ))}
          </SelectField>
        )}
      </div>
      <PictureField
        saved={picture === null ? null : promotion?.image}
        chosen={picture}
        onPick={setPicture}
        onRemove={() => setPicture(null)}
      />
      <Failure>{failure}</Failure>
      <SheetFoot>
        <Button type="submit" icon={Check} isBusy={isPending}>
          {common('save')}
        </Button>
      </SheetFoot>
    </Form>
  );
}
