import { Check } from 'lucide-react';
import { useState } from 'react';
import type { Path } from 'react-hook-form';
import { useNavigate } from 'react-router';
import type { FamilyRecord } from '../../../../../contract/api/catalog/families.ts';
import { paths } from '../../../../../contract/rules/paths.ts';
import { useCommonTexts } from '../../../../i18n/common.ts';
import { useFormat } from '../../../../i18n/format.ts';
import { api } from '../../../../platform/api.ts';
import { useEditForm } from '../../../../platform/editing/edit-form.ts';
import { EditNotice } from '../../../../platform/editing/EditNotice.tsx';
import { useRules } from '../../../../platform/forms.ts';
import { sendOnce } from '../../../../platform/once.ts';
import { Button } from '../../../../ui/Button.tsx';
import { TextField } from '../../../../ui/forms/Field.tsx';
import { Form } from '../../../../ui/forms/Form.tsx';
import { Failure } from '../../../../ui/Notice.tsx';
import { type Grid, type GridProps, withNewOption } from './family-values.ts';
import { useMemberProducts } from './member-products.ts';
import { MemberPicker } from './MemberPicker.tsx';
import { MembersField } from './MembersField.tsx';
import { OptionsField } from './OptionsField.tsx';
import { useFamilyTexts } from './texts.ts';
import { ValuesField } from './ValuesField.tsx';

type Values = Grid & { nameAr: string; nameEn: string };

function valuesOf({ nameAr, nameEn, options, members }: FamilyRecord): Values {
  return { nameAr, nameEn: nameEn ?? '', options, members };
}

function firstValues(productId: number | undefined): Values {
  const members = productId ? [{ productId, values: [] }] : [];
  return { nameAr: '', nameEn: '', ...withNewOption({ options: [], members }) };
}

/** Edits the family or, if none is given, makes one, which may start with a product. */
export function FamilyForm({ family, startsWith }: { family?: FamilyRecord; startsWith?: number }) {
  const t = useFamilyTexts();
  const common = useCommonTexts();
  const format = useFormat();
  const rules = useRules();
  const navigate = useNavigate();
  const [isPicking, setPicking] = useState(false);
  const draft = family ? `family:${family.id}` : `family:new:${startsWith ?? ''}`;

  const { form, field, set, errorOf, values, unsaved, props, failure, isPending } = useEditForm({
    draft,
    stored: family,
    valuesOf,
    dependsOn: { options: ['members'], members: ['options'] },
    save: (change, { id }) => api('PUT /api/admin/families/{id}', { params: { id }, body: change }),
    adding: {
      initial: firstValues(startsWith),
      send: (body) =>
        sendOnce(draft, (idempotencyKey) => api('POST /api/admin/families', { body }, { idempotencyKey })),
    },
    done: common('saved'),
    onDone({ id }) {
      if (!family) void navigate(paths.admin.families(id), { replace: true });
    },
  });
  const { options, members } = values;
  const picked = members.map(({ productId }) => productId);
  const productOf = useMemberProducts(picked, family?.products ?? []);

  const grid: GridProps = {
    options,
    members,
    errorOf: (path) => errorOf(path as Path<Values>),
    onChange(change) {
      form.clearErrors(['options', 'members']);
      if (change.options) set('options', change.options);
      if (change.members) set('members', change.members);
    },
  };

  function toggle(productId: number): void {
    const others = members.filter((member) => member.productId !== productId);
    const added = { productId, values: options.map(() => '') };
    grid.onChange({ members: others.length < members.length ? others : [...members, added] });
  }

  const describeOption = (option: Grid['options'][number]) =>
    [option, ...option.values].flatMap((named) => Object.values(named).filter((word) => typeof word === 'string'));

  return (
    <>
      <Form
        {...props}
        onSubmit={(event) => {
          form.clearErrors(['options', 'members']);
          if (members.length === 0) form.setError('members', { message: t('noMembers') });
          props.onSubmit(event);
        }}
      >
        <EditNotice
          unsaved={unsaved}
          labels={{
            nameAr: t('nameAr'),
            nameEn: t('nameEn'),
            options: [t('options'), (all) => format.list(all.map((option) => describeOption(option).join(' ')))],
            members: [t('members'), (all) => format.list(all.map((member) => member.values.join(' ') || '…'))],
          }}
        />
        <div className="grid gap-4 card p-4 md:grid-cols-2">
          <TextField label={t('nameAr')} {...field('nameAr', rules.required)} />
          <TextField label={t('nameEn')} isOptional {...field('nameEn')} />
        </div>
        <OptionsField {...grid} />
        <MembersField {...grid} productOf={productOf} onPick={() => setPicking(true)} />
        {options.map((_, position) => (
          <ValuesField key={position} position={position} {...grid} />
        ))}
        <Failure>{failure}</Failure>
        <Button type="submit" variant="main" icon={Check} isBusy={isPending}>
          {common('save')}
        </Button>
      </Form>
      {isPicking && (
        <MemberPicker familyId={family?.id} picked={picked} onToggle={toggle} onClose={() => setPicking(false)} />
      )}
    </>
  );
}
