import { Plus } from 'lucide-react';
import { paths } from '../../../../../contract/rules/paths.ts';
import { useFormat } from '../../../../i18n/format.ts';
import { Pictured } from '../../../../shared/console/table/cells.tsx';
import { Filters } from '../../../../shared/console/table/Filters.tsx';
import { useRows } from '../../../../shared/console/table/params.ts';
import { PagedTable } from '../../../../shared/console/table/Table.tsx';
import { useTableTexts } from '../../../../shared/console/table/texts.ts';
import { ProductPhoto } from '../../../../shared/shop/ProductPhoto.tsx';
import { ButtonLink } from '../../../../ui/Button.tsx';
import { useCatalogAdminTexts } from '../texts.ts';
import { useFamilyTexts } from './texts.ts';

export function FamilyTable() {
  const t = useFamilyTexts();
  const table = useTableTexts();
  const format = useFormat();
  return (
    <>
      <Filters search={useCatalogAdminTexts()('search')} />
      <PagedTable
        label={t('families')}
        query={useRows('GET /api/admin/families')}
        columns={[
          {
            label: table('name'),
            sort: 'name',
            cell: ({ name, image }) => (
              <Pictured picture={<ProductPhoto url={image} sizes="32px" className="size-8" />}>
                <bdi>{name}</bdi>
              </Pictured>
            ),
          },
          { label: t('options'), cell: ({ optionNames }) => format.list(optionNames) },
          {
            label: t('members'),
            sort: 'memberCount',
            firstOrder: 'desc',
            isNumber: true,
            onCard: 'labelled',
            cell: ({ memberCount }) => memberCount,
          },
        ]}
        keyOf={({ id }) => id}
        linkOf={({ id }) => paths.admin.families(id)}
      />
    </>
  );
}

export function NewFamilyLink() {
  return (
    <ButtonLink icon={Plus} to={paths.admin.families('new')}>
      {useFamilyTexts()('newFamily')}
    </ButtonLink>
  );
}
