import { PencilLine, RotateCcw } from 'lucide-react';
import { Button } from '../../../ui/Button.tsx';
import { Notice } from '../../../ui/Notice.tsx';
import { useAgainFormTexts } from './texts.ts';

export function KeptNotice({ onStartOver }: { onStartOver: () => void }) {
  const t = useAgainFormTexts();
  const startOver = (
    <Button variant="outline" icon={RotateCcw} onClick={onStartOver} className="text-sm">
      {t('startOver')}
    </Button>
  );
  return (
    <Notice tone="info" icon={PencilLine} actions={startOver}>
      {t('kept')}
    </Notice>
  );
}
