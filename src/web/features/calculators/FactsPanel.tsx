import type { ProductFacts } from '../../../contract/api/calculators/calculators.ts';
import type { Product } from '../../../contract/api/catalog/catalog.ts';
import {
  type FactName,
  factNames,
  factsOf,
  type ProductRole,
  productRoles,
} from '../../../contract/rules/calculators/facts.ts';
import { paths } from '../../../contract/rules/paths.ts';
import { useCommonTexts } from '../../i18n/common.ts';
import { api } from '../../platform/api.ts';
import { useEditForm } from '../../platform/editing/edit-form.ts';
import { EditNotice } from '../../platform/editing/EditNotice.tsx';
import { useApi } from '../../platform/queries.ts';
import { Button, ButtonLink } from '../../ui/Button.tsx';
import { NumberField, SelectField } from '../../ui/forms/Field.tsx';
import { Form } from '../../ui/forms/Form.tsx';
import { Failure } from '../../ui/Notice.tsx';
import { Section } from '../../ui/Page.tsx';
import { Loaded, Skeleton } from '../../ui/States.tsx';
import { useCalculatorAdminTexts } from './texts.ts';

/** On a product's page in the console: what the product is to the calculators. */
export function FactsPanel({ product }: { product: Product }) {
  const t = useCalculatorAdminTexts();
  const query = useApi('GET /api/admin/products/{id}/calculator', { params: { id: product.id } });
  return (
    <Section title={t('title')} className="card p-4">
      <Loaded query={query} skeleton={<Skeleton count={1} shape="h-20 rounded-control" />}>
        {(facts) => <FactsForm product={product} facts={facts} />}
      </Loaded>
    </Section>
  );
}

const byFact = <Value,>(valueOf: (name: FactName) => Value) =>
  Object.fromEntries(factNames.map((name) => [name, valueOf(name)])) as Record<FactName, Value>;

type Values = Record<FactName, string> & { role: ProductRole | '' };

const valuesOf = (facts: ProductFacts): Values => ({
  role: facts.role ?? '',
  ...byFact((name) => String(facts[name] ?? '')),
});

function FactsForm({ product: { id, unitName }, facts }: { product: Product; facts: ProductFacts }) {
  const t = useCalculatorAdminTexts();
  const common = useCommonTexts();
  const { field, set, values, unsaved, props, failure, isPending } = useEditForm({
    draft: `calculator-facts:${id}`,
    stored: facts,
    valuesOf,
    dependsOn: byFact(() => ['role']),
    // A new role starts with no facts, so it is sent with all of them.
    save: (change, _stored, all) =>
      api('PUT /api/admin/products/{id}/calculator', {
        params: { id },
        body: 'role' in change ? { ...all, seen: change.seen } : change,
      }),
    done: common('saved'),
  });
  const { role } = values;
  const isLiquid = role === 'paint' || role === 'sealer';
  const isArea = role === 'tiles' || role === 'floorSheet';

  const texts: Record<FactName, { label: string; hint?: string; isOptional?: boolean; className?: string }> = {
    contents: {
      label: t(isLiquid ? 'litresIn' : isArea ? 'areaIn' : 'kgIn', { unit: unitName }),
      hint: isLiquid ? t('litresHint') : role === 'tiles' ? t('areaHint') : undefined,
      className: 'col-span-2',
    },
    rate: {
      label: t(isLiquid ? 'coverage' : 'kgPerMetre'),
      hint: t('rateHint'),
      isOptional: true,
      className: 'col-span-2',
    },
    tileLengthCm: { label: t('tileLengthCm'), isOptional: true },
    tileWidthCm: { label: t('tileWidthCm'), isOptional: true },
    horsepower: { label: t('horsepower'), className: 'col-span-2' },
    btu: { label: t('btu'), hint: t('btuHint'), className: 'col-span-2' },
  };

  /** Litres of paint must not stay on as kilograms of putty. Going back to the stored role brings its facts back. */
  function resetFacts(chosen: string): void {
    for (const name of factNames) set(name, chosen === facts.role ? valuesOf(facts)[name] : '');
  }

  return (
    <Form {...props} className="gap-3!">
      <EditNotice
        unsaved={unsaved}
        labels={{ role: [t('role'), (value) => t(value || 'none')], ...byFact((name) => texts[name].label) }}
      />
      <SelectField
        label={t('role')}
        {...field('role', { onChange: ({ target }: { target: HTMLSelectElement }) => resetFacts(target.value) })}
      >
        <option value="">{t('none')}</option>
        {productRoles.map((one) => (
          <option key={one} value={one}>
            {t(one)}
          </option>
        ))}
      </SelectField>
      {role && (
        <div className="grid grid-cols-2 gap-3">
          {factsOf[role].map((name) => (
            <NumberField key={name} {...texts[name]} {...field(name)} />
          ))}
        </div>
      )}
      <Failure>{failure}</Failure>
      {(role || facts.role) && (
        <div className="grid gap-1">
          <Button type="submit" variant="tint" isBusy={isPending}>
            {t('saveFacts')}
          </Button>
          <ButtonLink variant="quiet" to={paths.admin.shop('calculators')}>
            {t('shopRates')}
          </ButtonLink>
        </div>
      )}
    </Form>
  );
}
