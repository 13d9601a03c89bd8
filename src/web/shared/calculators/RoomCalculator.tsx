import { Calculator as CalculatorIcon } from 'lucide-react';
import { Fragment, type ReactNode, useId, useMemo, useState } from 'react';
import type { Calculator } from '../../../contract/api/calculators/calculators.ts';
import { FieldError } from '../../ui/forms/Field.tsx';
import { answerFor } from './answer.ts';
import { CoolingResult } from './CoolingResult.tsx';
import { LineList } from './LineList.tsx';
import { type Line, useLines } from './lines.ts';
import { PacksResult } from './PacksResult.tsx';
import { Prompt, RoomFields } from './RoomFields.tsx';
import { useCalculatorTexts } from './texts.ts';
import { changeRoom, useTypedRoom } from './typed-room.ts';

/** Draws the button that takes the lines somewhere. It gets one line at least. */
export type Action = (lines: Line[]) => ReactNode;

interface Props {
  calculator: Calculator;
  isOnProductPage?: boolean;
  action: Action;
  /** The user has changed the room or a line. */
  onUse?: () => void;
}

/** The yellow card with the room and its answer, the lines to buy, and the action. */
export function RoomCalculator({ calculator, isOnProductPage = false, action, onUse }: Props) {
  const t = useCalculatorTexts();
  const titleId = useId();
  const room = useTypedRoom();
  const answer = useMemo(() => answerFor(calculator, room), [calculator, room]);
  const [isMixed, setMixed] = useState(false);
  const [lines, changeLine] = useLines(answer, isMixed);
  const chosen = lines.filter(({ quantity }) => quantity > 0);

  function noted<Arguments extends unknown[]>(change: (...given: Arguments) => void) {
    return (...given: Arguments) => {
      change(...given);
      onUse?.();
    };
  }

  return (
    <>
      <section
        aria-labelledby={titleId}
        className="flex flex-col gap-3 rounded-card border border-amber-400 bg-amber-100 p-3"
      >
        <div className="flex items-center gap-2 text-amber-800">
          <CalculatorIcon size={20} />
          <p id={titleId} className="flex-1 font-bold">
            {t(calculator.kind === 'ac' ? 'acTitle' : 'title')}
          </p>
          <p className="text-xs">{t('inMetres')}</p>
        </div>
        <RoomFields kind={calculator.kind} room={room} onChange={noted(changeRoom)} />
        {answer.kind === 'incomplete' && <Prompt room={room} onChange={noted(changeRoom)} />}
        {answer.kind === 'noWall' && <FieldError>{t('noWall')}</FieldError>}
        {answer.kind === 'packs' && <PacksResult estimate={answer} isMixed={isMixed} onMix={noted(setMixed)} />}
        {answer.kind === 'cooling' && <CoolingResult estimate={answer} judgesProduct={isOnProductPage} />}
      </section>
      {lines.length > 0 && <LineList lines={lines} onChange={noted(changeLine)} />}
      {/* What the action remembers of one room must not carry over to the next. */}
      {chosen.length > 0 && <Fragment key={JSON.stringify(room)}>{action(chosen)}</Fragment>}
    </>
  );
}
