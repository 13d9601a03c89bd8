import { Copy } from 'lucide-react';
import { latinDigits } from '../../../contract/rules/input.ts';
import { useAction } from '../../platform/actions.ts';
import { useOrderTexts } from '../../shared/shop/order-texts.ts';
import { IconButton } from '../../ui/Button.tsx';
import { UserText } from '../../ui/Text.tsx';

/** An InstaPay address, an IBAN, or an account's or a wallet's number. */
const ACCOUNT = /[\w.-]+@[\w.-]*\w|(?:EG)?\d(?:[ -]?\d){7,}/;

/** The operator's transfer details, with a copy button beside each line that the buyer would retype in a bank's app. */
export function TransferDetails({ children }: { children: string }) {
  const t = useOrderTexts();
  const copy = useAction((account: string) => navigator.clipboard.writeText(account), { done: t('copied') });
  return children.split('\n').map((line, index) => {
    const account = ACCOUNT.exec(latinDigits(line))?.[0].replaceAll(' ', '');
    return (
      <p key={index} className="flex items-center justify-between gap-2 text-base font-bold">
        <UserText>{line}</UserText>
        {account && isSecureContext && (
          <IconButton icon={Copy} label={t('copy', { account })} onClick={() => copy.mutate(account)} />
        )}
      </p>
    );
  });
}
