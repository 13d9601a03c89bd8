import { Pencil, Plus } from 'lucide-react';
import { useState } from 'react';
import type { AddedUnit } from '../../../../../contract/api/catalog/units.ts';
import { units } from '../../../../../contract/rules/shop/product-rules.ts';
import { useLang } from '../../../../i18n/language.ts';
import { useApi } from '../../../../platform/queries.ts';
import { useShopTexts } from '../../../../shared/shop/texts.ts';
import { Badge } from '../../../../ui/Badge.tsx';
import { Button, IconButton } from '../../../../ui/Button.tsx';
import { Section } from '../../../../ui/Page.tsx';
import { Loaded } from '../../../../ui/States.tsx';
import { useCatalogAdminTexts } from '../texts.ts';
import { useUnitTexts } from './texts.ts';
import { UnitSheet } from './UnitSheet.tsx';

export function Units() {
  const t = useUnitTexts();
  const admin = useCatalogAdminTexts();
  const shop = useShopTexts();
  const lang = useLang();
  const [editing, setEditing] = useState<{ unit?: AddedUnit }>();

  const toItem = (unit: AddedUnit) => (
    <li key={unit.id} className="flex items-center gap-2 py-2">
      <p className="min-w-0 flex-1">
        <bdi className="font-bold wrap-anywhere">{unit.name}</bdi>
        <span className="block text-xs text-muted">
          {unit.productCount > 0 ? shop('products', { count: unit.productCount }) : t('unused')}
        </span>
      </p>
      <IconButton icon={Pencil} label={admin('edit', { name: unit.name })} onClick={() => setEditing({ unit })} />
    </li>
  );

  return (
    <>
      <p className="text-sm text-muted">{t('how')}</p>
      <Button icon={Plus} onClick={() => setEditing({})} className="self-start">
        {t('newUnit')}
      </Button>
      <Loaded query={useApi('GET /api/admin/units', {})}>
        {(added) =>
          added.length > 0 && (
            <Section title={t('added')}>
              <ul className="divide-y card px-3">{added.map(toItem)}</ul>
            </Section>
          )
        }
      </Loaded>
      <Section title={t('usual')}>
        <p className="flex flex-wrap gap-1.5 card p-3">
          {Object.values(units).map((name) => (
            <Badge key={name.en} tone="plain">
              {name[lang]}
            </Badge>
          ))}
        </p>
      </Section>
      {editing && <UnitSheet {...editing} onClose={() => setEditing(undefined)} />}
    </>
  );
}
