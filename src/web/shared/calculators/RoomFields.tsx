import clsx from 'clsx';
import { BrickWall, Grid2x2, PanelBottom, Sun } from 'lucide-react';
import { useId } from 'react';
import type { CalculatorKind } from '../../../contract/rules/calculators/facts.ts';
import { layouts, surfaces } from '../../../contract/rules/calculators/tiles.ts';
import { Button } from '../../ui/Button.tsx';
import { Checkbox, Choice, ChoiceGroup } from '../../ui/forms/Choice.tsx';
import { FieldError } from '../../ui/forms/Field.tsx';
import { measurementsFor } from './answer.ts';
import { useCalculatorTexts } from './texts.ts';
import { type Count, counts, type Measurement, ranges, readingOf, type TypedRoom } from './typed-room.ts';

interface Props {
  room: TypedRoom;
  onChange: (change: Partial<TypedRoom>) => void;
}

export function RoomFields({ kind, ...props }: Props & { kind: CalculatorKind }) {
  const t = useCalculatorTexts();
  const id = useId();
  const { room, onChange } = props;
  const measurements = measurementsFor(kind, room);
  const openings = (['doors', 'windows'] as const).map((name) => <CountBox key={name} name={name} {...props} />);

  return (
    <div className="flex flex-col gap-2">
      {kind === 'tiles' && <TileChoices {...props} />}
      <div className="grid auto-cols-fr grid-flow-col gap-2">
        {measurements.map((name) => (
          <MetresBox key={name} name={name} noteId={id + name} {...props} />
        ))}
        {kind === 'paint' && <CountBox name="coats" {...props} />}
      </div>
      {measurements.map((name) => (
        <ReadingNote key={name} id={id + name} name={name} room={room} />
      ))}
      {kind === 'paint' && (
        <div className="grid grid-cols-4 gap-2">
          {openings}
          <div className="col-span-2 grid ps-1 text-sm font-bold">
            <Checkbox checked={room.hasCeiling} onChange={({ target }) => onChange({ hasCeiling: target.checked })}>
              {t('hasCeiling')}
            </Checkbox>
          </div>
        </div>
      )}
      {kind === 'tiles' && room.surface === 'walls' && <div className="grid grid-cols-3 gap-2">{openings}</div>}
      {kind === 'ac' && (
        <Checkbox checked={room.isHot} onChange={({ target }) => onChange({ isHot: target.checked })}>
          <span className="text-sm font-bold">{t('isHot')}</span>
          <Sun size={22} className="text-amber-800" />
        </Checkbox>
      )}
    </div>
  );
}

const readySizes = [
  { length: '3', width: '3' },
  { length: '4', width: '3' },
  { length: '4', width: '4' },
  { length: '5', width: '4' },
];

/** Until there is an answer. Ready sizes spare the typing, but never replace what has been typed. */
export function Prompt({ room, onChange }: Props) {
  const t = useCalculatorTexts();
  const isBlank = room.length === '' && room.width === '';
  return (
    <div className="flex flex-col gap-2">
      <p className="text-sm text-amber-800">{t(isBlank ? 'orChoose' : 'empty')}</p>
      {isBlank && (
        <div className="grid grid-cols-4 gap-2">
          {readySizes.map((size) => (
            <Button key={size.length + size.width} variant="outline" onClick={() => onChange(size)} className="px-0!">
              {size.length} × {size.width}
            </Button>
          ))}
        </div>
      )}
    </div>
  );
}

export type Tiling = Pick<TypedRoom, 'surface' | 'layout'>;

export function TileChoices({ room, onChange }: { room: Tiling; onChange: (change: Partial<Tiling>) => void }) {
  const t = useCalculatorTexts();
  const id = useId();
  return (
    <div className="grid grid-cols-2 divide-x divide-amber-400 *:first:pe-2 *:last:ps-2">
      <ChoiceGroup label={t('surface')} isLabelHidden className="grid-cols-2 gap-1!">
        {surfaces.map((surface) => (
          <Choice
            key={surface}
            name={`${id}surface`}
            checked={surface === room.surface}
            onChange={() => onChange({ surface })}
            className={tile}
          >
            {surface === 'floor' ? <PanelBottom size={20} /> : <BrickWall size={20} />}
            {t(surface)}
          </Choice>
        ))}
      </ChoiceGroup>
      <ChoiceGroup label={t('layout')} isLabelHidden className="grid-cols-2 gap-1!">
        {layouts.map((layout) => (
          <Choice
            key={layout}
            name={`${id}layout`}
            checked={layout === room.layout}
            onChange={() => onChange({ layout })}
            className={tile}
          >
            <Grid2x2 size={20} className={clsx(layout === 'diagonal' && 'rotate-45')} />
            {t(layout)}
          </Choice>
        ))}
      </ChoiceGroup>
    </div>
  );
}

const tile = 'flex-col flex-nowrap! gap-0.5 px-0! text-xs!';

// The control fills its box, with the label over its upper half, so that a tap anywhere reaches it.
const control =
  'h-15 w-full min-w-0 rounded-control border border-field bg-white pt-5 text-center text-lg font-extrabold text-ink aria-invalid:border-2 aria-invalid:border-danger';
const caption = 'pointer-events-none absolute inset-x-0 top-1.5 truncate text-center text-xs text-muted';

export function MetresBox({ name, noteId, room, onChange }: Props & { name: Measurement; noteId: string }) {
  const t = useCalculatorTexts();
  const reading = readingOf(room, name);
  return (
    <label className="relative min-w-0">
      <span className={caption}>{t(name)}</span>
      <input
        dir="ltr"
        inputMode="decimal"
        autoComplete="off"
        value={room[name]}
        aria-invalid={'problem' in reading && reading.problem !== 'empty'}
        aria-describedby={noteId}
        onFocus={({ target }) => target.select()}
        onChange={({ target }) => onChange({ [name]: target.value })}
        className={control}
      />
    </label>
  );
}

export function CountBox({ name, room, onChange }: Props & { name: Count }) {
  const t = useCalculatorTexts();
  const id = useId();
  return (
    <div className="relative min-w-0">
      <label htmlFor={id} className={caption}>
        {t(name)}
      </label>
      <select
        id={id}
        value={room[name]}
        onChange={({ target }) => onChange({ [name]: Number(target.value) })}
        className={clsx(control, 'cursor-pointer appearance-none [text-align-last:center]')}
      >
        {counts[name].map((count) => (
          <option key={count}>{count}</option>
        ))}
      </select>
    </div>
  );
}

/** Why a measurement cannot be used, or how it was read if that was a guess. */
export function ReadingNote({ id, name, room }: { id: string; name: Measurement; room: TypedRoom }) {
  const t = useCalculatorTexts();
  const reading = readingOf(room, name);
  if ('problem' in reading) {
    if (reading.problem === 'empty') return null;
    return <FieldError id={id}>{t(reading.problem, { name: t(name), ...ranges[name] })}</FieldError>;
  }
  if (!reading.wasCentimetres) return null;
  return (
    <p id={id} className="text-sm text-amber-800">
      {t('wasCentimetres', { name: t(name), metres: reading.metres })}
    </p>
  );
}
