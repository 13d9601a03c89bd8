import { Banknote, CreditCard, Landmark, Send, Smartphone, Zap } from 'lucide-react';
import { type ComponentProps, Fragment } from 'react';
import type { WayToPay } from '../../../contract/rules/shop/ways-to-pay.ts';
import { useControlTexts } from '../../i18n/controls.ts';
import { Choice, ChoiceGroup } from '../../ui/forms/Choice.tsx';
import { useWayTexts } from './way-texts.ts';

const icons = {
  cash: Banknote,
  mobileWallet: Smartphone,
  creditCard: CreditCard,
  instaPay: Zap,
  walletTransfer: Send,
  bankTransfer: Landmark,
};

interface Props extends ComponentProps<'input'> {
  ways: WayToPay[];
  isPickUp?: boolean;
  label?: string;
  error?: string;
}

/** How to pay the shop. The way that is chosen is explained under them all. */
export function WayChoices({ ways, isPickUp, label, error, ...input }: Props) {
  const t = useWayTexts();
  const common = useControlTexts();
  const columns = ways.length === 3 || ways.length > 4 ? 'grid-cols-3' : 'grid-cols-2';
  return (
    <ChoiceGroup label={label ?? common('howToPay')} error={error} className={columns}>
      {ways.map((way) => {
        const Icon = icons[way];
        return (
          <Fragment key={way}>
            <Choice value={way} className="min-h-14! flex-col px-0! text-xs!" {...input}>
              <Icon size={22} />
              {way === 'cash' ? common('cash') : t(way)}
            </Choice>
            <p className="order-last col-span-full hidden text-xs text-muted [:has(:checked)+&]:block">
              {t(way === 'cash' && isPickUp ? 'cashAtCounterHow' : `${way}How`)}
            </p>
          </Fragment>
        );
      })}
    </ChoiceGroup>
  );
}
