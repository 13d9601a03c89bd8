import clsx from 'clsx';
import { CloudUpload, Undo2 } from 'lucide-react';
import { isUnsettled } from '../../../../contract/rules/lifecycles/run.ts';
import { Badge } from '../../../ui/Badge.tsx';
import { Button } from '../../../ui/Button.tsx';
import { useStopWords } from '../stop-words.ts';
import { StopBadge, StopNumber } from '../StopParts.tsx';
import type { ShownStop } from './answers.ts';
import { useCourierTexts } from './texts.ts';

interface Props {
  stop: ShownStop;
  isOpen: boolean;
  onOpen: () => void;
  onUndo: () => void;
}

export function StopRow({ stop, isOpen, onOpen, onUndo }: Props) {
  const t = useCourierTexts();
  const words = useStopWords();
  const { number, fullName, door, state, cash, canUndo, isUnsent } = stop;
  return (
    <li className={clsx('flex items-center gap-3 card p-3', isOpen && 'border-petrol-700 bg-petrol-100')}>
      <StopNumber>{number}</StopNumber>
      <div className="flex min-w-0 flex-1 flex-col gap-0.5">
        <p className="truncate font-bold">
          <bdi>{fullName}</bdi>
        </p>
        {door && isUnsettled(stop) && <p className="truncate text-sm text-muted">{words.place(door)}</p>}
        <p className="flex flex-wrap items-center gap-x-2 gap-y-1 text-sm empty:hidden">
          {state !== 'waiting' && <StopBadge {...stop} />}
          {state === 'delivered' && words.cash(cash)}
          {state === 'calledOff' && <b className="text-danger">{t('keepGoods')}</b>}
          {isUnsent && (
            <Badge tone="waiting" icon={CloudUpload}>
              {t('sending')}
            </Badge>
          )}
        </p>
      </div>
      {canUndo && (
        <Button variant="outline" icon={Undo2} onClick={onUndo} className="flex-none px-2! text-sm">
          {t('undo')}
        </Button>
      )}
      {isUnsettled(stop) && !isOpen && (
        <Button variant="tint" onClick={onOpen} className="flex-none">
          {t('open')}
        </Button>
      )}
    </li>
  );
}
