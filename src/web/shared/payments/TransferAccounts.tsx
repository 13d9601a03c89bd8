import { ChevronDown, Copy } from 'lucide-react';
import type { TransferAccount } from '../../../contract/api/settings/settings.ts';
import { latinDigits } from '../../../contract/rules/input.ts';
import type { WayToPay } from '../../../contract/rules/shop/ways-to-pay.ts';
import { useAction } from '../../platform/actions.ts';
import { Button } from '../../ui/Button.tsx';
import { UserText } from '../../ui/Text.tsx';
import { useWayTexts } from './way-texts.ts';

/** An InstaPay address, an IBAN, or an account's or a wallet's number. */
const ACCOUNT = /[\w.-]+@[\w.-]*\w|(?:EG)?\d(?:[ -]?\d){7,}/;

/** Where to send the operator money. With a `chosen` way that has an account, the others are folded away. */
export function TransferAccounts({ accounts, chosen }: { accounts: TransferAccount[]; chosen?: WayToPay }) {
  const t = useWayTexts();
  const first = accounts.find(({ way }) => way === chosen);
  const others = accounts.filter((one) => one !== first).map((one) => <Account key={one.way} {...one} />);
  if (!first) return others;
  return (
    <>
      <Account {...first} />
      {others.length > 0 && (
        <details className="group">
          <summary className="flex min-h-12 cursor-pointer items-center gap-1 font-bold">
            {t('otherAccounts')}
            <ChevronDown size={18} className="group-open:rotate-180" />
          </summary>
          {others}
        </details>
      )}
    </>
  );
}

/** Each line that would be retyped in a bank's app has a copy button. */
function Account({ way, details }: TransferAccount) {
  const t = useWayTexts();
  const copy = useAction((account: string) => navigator.clipboard.writeText(account), { done: t('copied') });
  return (
    <div className="my-2 rounded-control bg-white px-3 pt-2 pb-1 text-ink">
      <p className="text-xs text-muted">{t(way)}</p>
      {details.split('\n').map((line, index) => {
        const account = ACCOUNT.exec(latinDigits(line))?.[0].replaceAll(' ', '');
        return (
          <p key={index} className="flex items-center justify-between gap-1 text-base font-bold">
            <UserText className="min-w-0 select-all">{line}</UserText>
            {account && isSecureContext && (
              <Button
                variant="quiet"
                icon={Copy}
                aria-label={t('copyAccount', { account })}
                className="-me-2 shrink-0 px-2! text-sm"
                onClick={() => copy.mutate(account)}
              >
                {t('copy')}
              </Button>
            )}
          </p>
        );
      })}
    </div>
  );
}
