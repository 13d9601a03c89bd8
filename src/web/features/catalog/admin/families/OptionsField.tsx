import { Plus, Trash2 } from 'lucide-react';
import { limits } from '../../../../../contract/rules/limits.ts';
import { Button, IconButton } from '../../../../ui/Button.tsx';
import { FieldError, TextField } from '../../../../ui/forms/Field.tsx';
import { type GridProps, withNewOption, withoutOption } from './family-values.ts';
import { useFamilyTexts } from './texts.ts';

export function OptionsField({ errorOf, onChange, ...grid }: GridProps) {
  const t = useFamilyTexts();
  const { options } = grid;
  return (
    <section data-fault={errorOf('options') && ''} className="flex flex-col gap-3 card p-4">
      <h3 className="text-lg">{t('options')}</h3>
      {options.map((option, position) => {
        const number = position + 1;
        const nameField = (name: 'nameAr' | 'nameEn', label: string) => (
          <TextField
            label={label}
            value={option[name] ?? ''}
            error={errorOf(`options.${position}.${name}`)}
            onChange={({ target }) =>
              onChange({ options: options.with(position, { ...option, [name]: target.value }) })
            }
            className="flex-1"
          />
        );
        return (
          <div key={position} className="flex items-end gap-2">
            {nameField('nameAr', t('optionAr', { number }))}
            {nameField('nameEn', t('optionEn', { number }))}
            {options.length > 1 && (
              <IconButton
                icon={Trash2}
                label={t('removeOption', { number })}
                onClick={() => onChange(withoutOption(grid, position))}
                className="-me-2 text-danger"
              />
            )}
          </div>
        );
      })}
      <FieldError>{errorOf('options')}</FieldError>
      {options.length < limits.familyOptions && (
        <Button variant="tint" icon={Plus} onClick={() => onChange(withNewOption(grid))} className="self-start">
          {t('addOption')}
        </Button>
      )}
    </section>
  );
}
