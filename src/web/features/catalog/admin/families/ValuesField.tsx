import { ArrowUp, Eraser, Pipette, Tags } from 'lucide-react';
import type { FamilyOption } from '../../../../../contract/api/catalog/families.ts';
import { optionKey } from '../../../../../contract/rules/shop/variants.ts';
import { IconButton } from '../../../../ui/Button.tsx';
import { Disclosure } from '../../../../ui/Disclosure.tsx';
import { TextField } from '../../../../ui/forms/Field.tsx';
import { Swatch } from '../../variants/Swatch.tsx';
import { type GridProps, valuesAt } from './family-values.ts';
import { useFamilyTexts } from './texts.ts';

type Value = FamilyOption['values'][number];

/** What the grid cannot say about one option's values: their order, their English names and their swatches. */
export function ValuesField({ position, errorOf, onChange, ...grid }: GridProps & { position: number }) {
  const t = useFamilyTexts();
  const { options, members } = grid;
  const option = options[position];
  const values = valuesAt(grid, position);
  if (!option || values.length === 0) return null;

  const withValues = (changed: Value[]) => ({ options: options.with(position, { ...option, values: changed }) });

  function rename(index: number, old: Value, nameAr: string): void {
    if (!nameAr || nameAr === old.nameAr) return;
    const hasIt = (typed: string, at: number) => at === position && optionKey(typed) === optionKey(old.nameAr);
    onChange({
      ...withValues(values.with(index, { ...old, nameAr })),
      members: members.map((member) => ({
        ...member,
        values: member.values.map((typed, at) => (hasIt(typed, at) ? nameAr : typed)),
      })),
    });
  }

  return (
    <Disclosure icon={Tags} title={t('valuesOf', { option: option.nameAr })} summary={t('valuesHint')}>
      {values.map((value, index) => {
        const name = value.nameAr;
        const change = (changed: Partial<Value>) => onChange(withValues(values.with(index, { ...value, ...changed })));
        return (
          <div key={index} className="grid grid-cols-2 items-start gap-x-2 md:grid-cols-[1fr_1fr_9rem]">
            {/* Renamed when the field is left: half typed, it could pass through another value's name and merge with it. */}
            <TextField
              key={name}
              label={t('valueAr', { name })}
              isLabelHidden
              defaultValue={name}
              onBlur={({ target }) => rename(index, value, target.value.trim())}
              onKeyDown={({ key, currentTarget }) => key === 'Enter' && currentTarget.blur()}
            />
            <TextField
              label={t('valueEn', { name })}
              isLabelHidden
              placeholder={t('inEnglish')}
              value={value.nameEn ?? ''}
              error={errorOf(`options.${position}.values.${index}.nameEn`)}
              onChange={({ target }) => change({ nameEn: target.value })}
            />
            <div className="flex max-md:col-span-2">
              <label className="relative grid size-12 place-items-center rounded-control hover:bg-ink/5 has-focus-visible:focus-ring">
                {value.swatch ? <Swatch colour={value.swatch} className="size-8" /> : <Pipette size={22} />}
                <input
                  type="color"
                  aria-label={t('swatchOf', { name })}
                  // Not white or black, since picking the colour that the field already holds would be no change.
                  value={value.swatch ?? '#4a9c9b'}
                  onChange={({ target }) => change({ swatch: target.value })}
                  className="absolute inset-0 size-full cursor-pointer opacity-0"
                />
              </label>
              {value.swatch && (
                <IconButton
                  icon={Eraser}
                  label={t('removeSwatch', { name })}
                  onClick={() => change({ swatch: null })}
                />
              )}
              {index > 0 && (
                <IconButton
                  icon={ArrowUp}
                  label={t('moveUp', { name })}
                  onClick={() => onChange(withValues(values.toSpliced(index, 1).toSpliced(index - 1, 0, value)))}
                  className="ms-auto"
                />
              )}
            </div>
          </div>
        );
      })}
    </Disclosure>
  );
}
