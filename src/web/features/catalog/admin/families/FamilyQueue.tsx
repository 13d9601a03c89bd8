import { Plus } from 'lucide-react';
import { paths } from '../../../../../contract/rules/paths.ts';
import { useFormat } from '../../../../i18n/format.ts';
import { usePaged } from '../../../../platform/queries.ts';
import { useSearchParam } from '../../../../platform/search-params.ts';
import { QueueItem, QueueList } from '../../../../shared/console/Queue.tsx';
import { ProductPhoto } from '../../../../shared/shop/ProductPhoto.tsx';
import { useShopTexts } from '../../../../shared/shop/texts.ts';
import { ButtonLink } from '../../../../ui/Button.tsx';
import { SearchField } from '../../../../ui/forms/SearchField.tsx';
import { useCatalogAdminTexts } from '../texts.ts';
import { useFamilyTexts } from './texts.ts';

export function FamilyQueue() {
  const t = useFamilyTexts();
  const admin = useCatalogAdminTexts();
  const shop = useShopTexts();
  const format = useFormat();
  const [q, setQ] = useSearchParam('q');
  const families = usePaged('GET /api/admin/families', { query: { q } });

  return (
    <>
      <p className="text-sm text-muted">{t('how')}</p>
      <ButtonLink icon={Plus} to={paths.admin.families('new')}>
        {t('newFamily')}
      </ButtonLink>
      <SearchField label={admin('search')} value={q} onSearch={setQ} />
      <QueueList query={families}>
        {({ id, name, optionNames, memberCount, image }) => (
          <QueueItem
            key={id}
            to={paths.admin.families(id)}
            lead={<ProductPhoto url={image} sizes="44px" className="size-11" />}
            title={name}
            detail={format.list(optionNames)}
            age={shop('products', { count: memberCount })}
          />
        )}
      </QueueList>
    </>
  );
}
