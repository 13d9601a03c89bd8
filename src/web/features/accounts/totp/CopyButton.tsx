import { Copy } from 'lucide-react';
import { useAction } from '../../../platform/actions.ts';
import { Button, type Look } from '../../../ui/Button.tsx';
import { useTotpTexts } from './texts.ts';

/** Shows nothing on a site that is served by plain HTTP, where browsers give no clipboard. */
export function CopyButton({ text, variant }: { text: string; variant: Look['variant'] }) {
  const t = useTotpTexts();
  const copy = useAction(() => navigator.clipboard.writeText(text), { done: t('copied') });
  if (!isSecureContext) return null;
  return (
    <Button variant={variant} icon={Copy} onClick={() => copy.mutate()}>
      {t('copy')}
    </Button>
  );
}
