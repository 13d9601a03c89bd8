import { ListPlus, X } from 'lucide-react';
import { useId } from 'react';
import { Link } from 'react-router';
import { paths } from '../../../../../contract/rules/paths.ts';
import { combinationKey } from '../../../../../contract/rules/shop/variants.ts';
import { useFormat } from '../../../../i18n/format.ts';
import { ProductPhoto } from '../../../../shared/shop/ProductPhoto.tsx';
import { Button, IconButton } from '../../../../ui/Button.tsx';
import { FieldError, TextField } from '../../../../ui/forms/Field.tsx';
import { useCatalogAdminTexts } from '../texts.ts';
import { type GridProps, valuesAt } from './family-values.ts';
import type { MemberProduct } from './member-products.ts';
import { useFamilyTexts } from './texts.ts';

interface Props extends GridProps {
  productOf: (id: number) => MemberProduct;
  onPick: () => void;
}

/** A row for each member, and a column for each option. */
export function MembersField({ errorOf, onChange, productOf, onPick, ...grid }: Props) {
  const t = useFamilyTexts();
  const listId = useId();
  const { options, members } = grid;
  const combinations = members.map(({ values }) => (values.every(Boolean) ? combinationKey(values) : undefined));
  const repeatsEarlier = (row: number) => combinations[row] && combinations.indexOf(combinations[row]) < row;

  return (
    <section data-fault={errorOf('members') && ''} className="flex flex-col gap-3 card p-4">
      <div>
        <h3 className="text-lg">{t('members')}</h3>
        <p className="text-xs text-muted">{t('membersHint')}</p>
      </div>
      <FieldError>{errorOf('members')}</FieldError>
      <ul className="divide-y empty:hidden">
        {members.map((member, row) => (
          <li
            key={member.productId}
            className="grid grid-cols-[minmax(0,1fr)_auto] items-center gap-2 py-2 md:grid-cols-[2fr_3fr_auto]"
          >
            <MemberLink id={member.productId} product={productOf(member.productId)} />
            <div className="grid auto-cols-fr grid-flow-col gap-2 max-md:order-1 max-md:col-span-2">
              {options.map(({ nameAr }, position) => (
                <TextField
                  key={position}
                  label={nameAr || t('option', { number: position + 1 })}
                  list={`${listId}-${position}`}
                  autoComplete="off"
                  value={member.values[position] ?? ''}
                  error={
                    errorOf(`members.${row}.values.${position}`) ??
                    (position === 0 && repeatsEarlier(row) ? t('twin') : undefined)
                  }
                  onChange={({ target }) => {
                    const values = options.map((_, at) => (at === position ? target.value : (member.values[at] ?? '')));
                    onChange({ members: members.with(row, { ...member, values }) });
                  }}
                />
              ))}
            </div>
            <IconButton
              icon={X}
              label={t('removeMember', { name: productOf(member.productId).name })}
              onClick={() => onChange({ members: members.toSpliced(row, 1) })}
              className="-me-2 text-danger"
            />
          </li>
        ))}
      </ul>
      {options.map((_, position) => (
        <datalist key={position} id={`${listId}-${position}`}>
          {valuesAt(grid, position).map(({ nameAr }) => (
            <option key={nameAr}>{nameAr}</option>
          ))}
        </datalist>
      ))}
      <Button variant="tint" icon={ListPlus} onClick={onPick} className="self-start">
        {t('pickMembers')}
      </Button>
    </section>
  );
}

function MemberLink({ id, product }: { id: number; product: MemberProduct }) {
  const t = useCatalogAdminTexts();
  const format = useFormat();
  const { name, price, coverImage, isListed, availableQuantity = 0 } = product;
  const stock = isListed ? t('availableIs', { available: availableQuantity }) : t('hidden');
  return (
    <Link to={paths.admin.products(id)} className="flex min-h-12 min-w-0 items-center gap-3 rounded-control">
      <ProductPhoto url={coverImage?.[0]} sizes="44px" className="size-11" />
      <span className="min-w-0">
        <bdi className="text-sm font-bold wrap-anywhere text-petrol-700">{name}</bdi>
        {price && <span className="block text-xs text-muted">{format.list([format.pounds(price), stock])}</span>}
      </span>
    </Link>
  );
}
