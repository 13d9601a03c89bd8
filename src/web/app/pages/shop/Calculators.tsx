import { paths } from '../../../../contract/rules/paths.ts';
import { AddAllToCart } from '../../../features/cart/AddAllToCart.tsx';
import { useCalculators } from '../../../shared/calculators/api.ts';
import { CalculatorChooser } from '../../../shared/calculators/CalculatorChooser.tsx';
import type { Action } from '../../../shared/calculators/RoomCalculator.tsx';
import { useCalculatorTexts } from '../../../shared/calculators/texts.ts';
import { useShopTexts } from '../../../shared/shop/texts.ts';
import { ButtonLink } from '../../../ui/Button.tsx';
import { ActionBar, Page } from '../../../ui/Page.tsx';
import { Empty, Loaded } from '../../../ui/States.tsx';
import { ShopLinks } from '../../parts/ShopLinks.tsx';

const addAll: Action = (lines) => (
  <AddAllToCart lines={lines}>{(button) => <ActionBar>{button('main')}</ActionBar>}</AddAllToCart>
);

export default function Calculators() {
  const t = useCalculatorTexts();
  const shop = useShopTexts();
  return (
    <Page title={t('pageTitle')} back={paths.shop()} aside={<ShopLinks />}>
      <Loaded query={useCalculators()}>
        {(kinds) =>
          kinds.length > 0 ? (
            <CalculatorChooser kinds={kinds} action={addAll} />
          ) : (
            <Empty title={t('noCalculators')} action={<ButtonLink to={paths.shop()}>{shop('enter')}</ButtonLink>} />
          )
        }
      </Loaded>
    </Page>
  );
}
