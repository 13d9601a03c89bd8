import { Check } from 'lucide-react';
import { useNavigate } from 'react-router';
import type { Coupon } from '../../../contract/api/coupons/coupons.ts';
import { paths } from '../../../contract/rules/paths.ts';
import { couponPurposes } from '../../../contract/rules/shop/prices/coupons.ts';
import { useCommonTexts } from '../../i18n/common.ts';
import { useFormat } from '../../i18n/format.ts';
import { api } from '../../platform/api.ts';
import { useEditForm } from '../../platform/editing/edit-form.ts';
import { EditNotice } from '../../platform/editing/EditNotice.tsx';
import { useRules } from '../../platform/forms.ts';
import { sendOnce } from '../../platform/once.ts';
import { Button } from '../../ui/Button.tsx';
import { Checkbox, Choice, ChoiceGroup } from '../../ui/forms/Choice.tsx';
import { NumberField, TextField } from '../../ui/forms/Field.tsx';
import { Form } from '../../ui/forms/Form.tsx';
import { Failure } from '../../ui/Notice.tsx';
import { Section } from '../../ui/Page.tsx';
import { CategoryChoices, useCategoryNames } from './CategoryChoices.tsx';
import { bodyOf, type CouponValues, newCoupon, valuesOf } from './coupon-values.ts';
import { useCouponAdminTexts } from './texts.ts';

const worthLabels = { percent: 'byPercent', amount: 'byAmount' } as const;
const plainFields = [
  'code',
  'percent',
  'amount',
  'minimum',
  'maxUses',
  'usesPerCustomer',
  'isFirstOrderOnly',
  'startsAt',
  'endsAt',
] as const;

/** Without a coupon, it makes one. */
export function CouponForm({ coupon }: { coupon?: Coupon }) {
  const t = useCouponAdminTexts();
  const common = useCommonTexts();
  const format = useFormat();
  const rules = useRules();
  const navigate = useNavigate();
  const { nameOf } = useCategoryNames();
  const draft = `coupon:${coupon?.id ?? 'new'}`;

  function add(typed: CouponValues): Promise<Coupon> {
    const body = { ...bodyOf(typed, typed), code: typed.code };
    return sendOnce(draft, (idempotencyKey) => api('POST /api/admin/coupons', { body }, { idempotencyKey }));
  }

  const { form, field, set, errorOf, values, unsaved, props, failure, isPending } = useEditForm<Coupon, CouponValues>({
    draft,
    stored: coupon,
    valuesOf,
    locked: coupon?.wasEverUsed ? ['purpose'] : [],
    dependsOn: { worth: ['percent', 'amount'], percent: ['amount'], amount: ['percent'] },
    save: (change, { id }, typed) =>
      api('PUT /api/admin/coupons/{id}', { params: { id }, body: bodyOf(change, typed) }),
    adding: { initial: newCoupon, send: add },
    done: common('saved'),
    onDone({ id }) {
      if (!coupon) void navigate(paths.admin.coupons(id), { replace: true });
    },
  });

  return (
    <Form {...props}>
      <EditNotice<CouponValues>
        unsaved={unsaved}
        labels={{
          ...Object.fromEntries(plainFields.map((name) => [name, t(name)])),
          purpose: [t('purpose'), (purpose) => t(purpose)],
          worth: [t('worth'), (worth) => t(worthLabels[worth])],
          categoryIds: [t('categoryIds'), (ids) => format.list(ids.map((id) => nameOf(id)))],
        }}
      />
      <div className="grid grid-cols-1 gap-4 md:grid-cols-2">
        <Section title={t('discount')} className="card p-4">
          <TextField label={t('code')} hint={t('codeHint')} autoComplete="off" {...field('code', rules.required)} />
          <ChoiceGroup label={t('purpose')} error={errorOf('purpose')} className="grid-cols-2">
            {couponPurposes.map((purpose) => (
              <Choice
                key={purpose}
                value={purpose}
                disabled={coupon?.wasEverUsed && purpose !== coupon.purpose}
                {...field('purpose')}
              >
                {t(purpose)}
              </Choice>
            ))}
          </ChoiceGroup>
          <p className="-mt-1.5 text-xs text-muted">{t(`${values.purpose}Hint`)}</p>
          <ChoiceGroup label={t('worth')} className="grid-cols-2">
            {(['percent', 'amount'] as const).map((worth) => (
              <Choice key={worth} value={worth} {...field('worth')}>
                {t(worthLabels[worth])}
              </Choice>
            ))}
          </ChoiceGroup>
          <NumberField key={values.worth} label={t(values.worth)} {...field(values.worth, rules.required)} />
        </Section>

        <Section title={t('limits')} className="card p-4">
          <p className="-mt-2 text-xs text-muted">{t('limitsHint')}</p>
          <NumberField label={t('minimum')} {...field('minimum')} />
          <div className="grid grid-cols-2 gap-3">
            <TextField type="date" label={t('startsAt')} {...field('startsAt')} />
            <TextField type="date" label={t('endsAt')} {...field('endsAt')} />
            <NumberField label={t('maxUses')} {...field('maxUses')} />
            <NumberField label={t('usesPerCustomer')} {...field('usesPerCustomer')} />
          </div>
          <Checkbox {...form.register('isFirstOrderOnly')}>{t('isFirstOrderOnly')}</Checkbox>
        </Section>

        {values.purpose === 'goods' && (
          <CategoryChoices
            chosen={values.categoryIds}
            error={errorOf('categoryIds')}
            onChange={(ids) => set('categoryIds', ids)}
          />
        )}
      </div>
      <Failure>{failure}</Failure>
      <Button type="submit" variant="main" icon={Check} isBusy={isPending} className="md:min-w-48 md:self-start">
        {common('save')}
      </Button>
    </Form>
  );
}
