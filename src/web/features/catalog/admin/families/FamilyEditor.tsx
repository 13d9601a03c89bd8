import { CopyPlus, Eye, Ungroup } from 'lucide-react';
import { useNavigate, useSearchParams } from 'react-router';
import { nameIn } from '../../../../../contract/rules/lang.ts';
import { paths } from '../../../../../contract/rules/paths.ts';
import { useLang } from '../../../../i18n/language.ts';
import { api } from '../../../../platform/api.ts';
import { useApi } from '../../../../platform/queries.ts';
import { ConfirmSheet, Opens } from '../../../../platform/sheets/Sheets.tsx';
import { DetailHeader } from '../../../../shared/console/DetailHeader.tsx';
import { useShopTexts } from '../../../../shared/shop/texts.ts';
import { ButtonLink } from '../../../../ui/Button.tsx';
import { Loaded } from '../../../../ui/States.tsx';
import { useCatalogAdminTexts } from '../texts.ts';
import { FamilyForm } from './FamilyForm.tsx';
import { useFamilyTexts } from './texts.ts';
import { VariantSheet } from './VariantSheet.tsx';

export function NewFamily() {
  const t = useFamilyTexts();
  const productId = Number(useSearchParams()[0].get('product')) || undefined;
  return (
    <div className="flex max-w-3xl flex-col gap-4">
      <DetailHeader back={paths.admin.families()} title={t('newFamily')}>
        {t('how')}
      </DetailHeader>
      <FamilyForm key={productId} startsWith={productId} />
    </div>
  );
}

export function FamilyEditor({ id }: { id: string }) {
  const t = useFamilyTexts();
  const admin = useCatalogAdminTexts();
  const shop = useShopTexts();
  const lang = useLang();
  const navigate = useNavigate();
  const query = useApi('GET /api/admin/families/{id}', { params: { id } });

  async function dissolve(): Promise<void> {
    await api('DELETE /api/admin/families/{id}', { params: { id } });
    await navigate(paths.admin.families(), { replace: true });
  }

  return (
    <Loaded query={query}>
      {(family) => {
        const listed = family.products.find(({ isListed }) => isListed);
        return (
          <div className="flex max-w-3xl flex-col gap-4">
            <div className="flex flex-wrap items-center justify-between gap-2">
              <DetailHeader back={paths.admin.families()} title={nameIn(lang, family)}>
                {shop('products', { count: family.members.length })}
              </DetailHeader>
              <Opens icon={CopyPlus} label={t('addVariant')}>
                {(close) => <VariantSheet family={family} onClose={close} />}
              </Opens>
            </div>
            <FamilyForm family={family} />
            <div className="flex flex-wrap justify-between">
              {listed && (
                <ButtonLink variant="quiet" icon={Eye} to={paths.product(listed.id)}>
                  {admin('inShop')}
                </ButtonLink>
              )}
              <Opens variant="quietDanger" icon={Ungroup} label={t('dissolve')}>
                {(close) => (
                  <ConfirmSheet
                    title={t('dissolve')}
                    note={t('dissolveNote')}
                    confirm={t('dissolve')}
                    isDangerous
                    run={dissolve}
                    done={t('dissolved')}
                    onClose={close}
                  />
                )}
              </Opens>
            </div>
          </div>
        );
      }}
    </Loaded>
  );
}
