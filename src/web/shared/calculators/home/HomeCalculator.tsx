import { useId, useMemo, useState } from 'react';
import type { Calculator } from '../../../../contract/api/calculators/calculators.ts';
import { estimateHomePaint, estimateHomeTiles } from '../../../../contract/rules/calculators/estimate.ts';
import type { ProjectScope } from '../../../../contract/rules/projects/scope.ts';
import { Checkbox, Choice, ChoiceGroup } from '../../../ui/forms/Choice.tsx';
import { FieldError } from '../../../ui/forms/Field.tsx';
import type { Answer } from '../answer.ts';
import { LineList } from '../LineList.tsx';
import { useLines } from '../lines.ts';
import { PacksResult } from '../PacksResult.tsx';
import type { Action } from '../RoomCalculator.tsx';
import { TileChoices, type Tiling } from '../RoomFields.tsx';
import { useCalculatorTexts } from '../texts.ts';
import { counts } from '../typed-room.ts';
import { useHomeTexts } from './texts.ts';

export interface HomeJob extends Tiling {
  /** The floor's area stands in for the rooms. */
  isByFloor: boolean;
  /** The indexes of the rooms that are not to be done. */
  leftOut: number[];
  coats: number;
  hasCeiling: boolean;
}

interface Props {
  calculator: Calculator;
  scope: ProjectScope;
  roomNames: string[];
  job: HomeJob;
  onChange: (change: Partial<HomeJob>) => void;
  action: Action;
}

const isChosenIn = (job: HomeJob) => (_room: unknown, index: number) => !job.leftOut.includes(index);

function answerFor(calculator: Calculator, { floorArea, rooms }: ProjectScope, job: HomeJob): Answer {
  const home = job.isByFloor && floorArea ? { floorArea } : { rooms: rooms.filter(isChosenIn(job)) };
  if (home.rooms?.length === 0) return { kind: 'incomplete' };
  const estimate = (calculator.kind === 'paint' ? estimateHomePaint : estimateHomeTiles)(home, job, calculator);
  return estimate ? { kind: 'packs', ...estimate } : { kind: 'noWall' };
}

/** Paint or tiles for a project's rooms together. */
export function HomeCalculator({ calculator, scope, roomNames, job, onChange, action }: Props) {
  const t = useHomeTexts();
  const texts = useCalculatorTexts();
  const id = useId();
  const answer = useMemo(() => answerFor(calculator, scope, job), [calculator, scope, job]);
  // A whole home in small tins would cost far more than it need.
  const [isMixed, setMixed] = useState(true);
  const [lines, changeLine] = useLines(answer, isMixed);
  const chosen = lines.filter(({ quantity }) => quantity > 0);
  const isPaint = calculator.kind === 'paint';
  const { isByFloor, leftOut } = job;
  const toggle = (index: number) =>
    onChange({ leftOut: leftOut.includes(index) ? leftOut.filter((one) => one !== index) : [...leftOut, index] });

  return (
    <>
      <div className="flex flex-col gap-3 rounded-card border border-amber-400 bg-amber-100 p-3">
        {scope.floorArea && scope.rooms.length > 0 && (
          <ChoiceGroup label={t('basis')} isLabelHidden className="grid-cols-2">
            <Choice name={`${id}basis`} checked={!isByFloor} onChange={() => onChange({ isByFloor: false })}>
              {t('rooms')}
            </Choice>
            <Choice name={`${id}basis`} checked={isByFloor} onChange={() => onChange({ isByFloor: true })}>
              {t('wholeFloor', { area: scope.floorArea })}
            </Choice>
          </ChoiceGroup>
        )}
        {!isByFloor && (
          <ChoiceGroup label={t('rooms')} isLabelHidden className="grid-cols-2 gap-y-0! text-sm font-bold">
            {roomNames.map((name, index) => (
              <Checkbox key={index} checked={!leftOut.includes(index)} onChange={() => toggle(index)}>
                {name}
              </Checkbox>
            ))}
          </ChoiceGroup>
        )}
        {isPaint ? (
          <div className="flex items-end gap-3 text-sm font-bold">
            <ChoiceGroup label={texts('coats')} className="grid-flow-col gap-1!">
              {counts.coats.slice(0, 3).map((coats) => (
                <Choice
                  key={coats}
                  name={`${id}coats`}
                  checked={coats === job.coats}
                  onChange={() => onChange({ coats })}
                  className="w-12"
                >
                  {coats}
                </Choice>
              ))}
            </ChoiceGroup>
            <Checkbox checked={job.hasCeiling} onChange={({ target }) => onChange({ hasCeiling: target.checked })}>
              {texts('hasCeiling')}
            </Checkbox>
          </div>
        ) : (
          <TileChoices room={job} onChange={onChange} />
        )}
        {isByFloor && (isPaint || job.surface === 'walls') && <p className="text-sm text-amber-800">{t('isRough')}</p>}
        {answer.kind === 'incomplete' && <FieldError>{t('noRoom')}</FieldError>}
        {answer.kind === 'noWall' && <FieldError>{texts('noWall')}</FieldError>}
        {answer.kind === 'packs' && (
          <PacksResult
            estimate={answer}
            roomNames={roomNames.filter(isChosenIn(job))}
            isMixed={isMixed}
            onMix={setMixed}
          />
        )}
      </div>
      {lines.length > 0 && <LineList lines={lines} onChange={changeLine} />}
      {chosen.length > 0 && action(chosen)}
    </>
  );
}
