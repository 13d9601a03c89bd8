import { useId, useState } from 'react';
import type { Calculator } from '../../../../contract/api/calculators/calculators.ts';
import type { ShopProduct } from '../../../../contract/api/catalog/catalog.ts';
import type { CalculatorKind } from '../../../../contract/rules/calculators/facts.ts';
import type { ProjectScope } from '../../../../contract/rules/projects/scope.ts';
import { useApi } from '../../../platform/queries.ts';
import { Dialog } from '../../../ui/Dialog.tsx';
import { Choice, ChoiceGroup } from '../../../ui/forms/Choice.tsx';
import { ProductChooser } from '../../calculators/CalculatorChooser.tsx';
import { HomeCalculator, type HomeJob } from '../../calculators/home/HomeCalculator.tsx';
import { useHomeTexts } from '../../calculators/home/texts.ts';
import type { Line } from '../../calculators/lines.ts';
import { AddToMaterials, type Props as Adding } from './CalculatorSheet.tsx';

interface Props extends Adding {
  kinds: CalculatorKind[];
  scope: ProjectScope;
  roomNames: string[];
}

/** Works out a quote's paint or tiles from its project's size. */
export function HomeSheet({ kinds, scope, roomNames, ...adding }: Props) {
  const t = useHomeTexts();
  const [shade, setShade] = useState<Shade>();
  const [job, setJob] = useState<HomeJob>({
    isByFloor: scope.rooms.length === 0,
    leftOut: [],
    coats: 2,
    hasCeiling: true,
    surface: 'floor',
    layout: 'straight',
  });

  return (
    <Dialog title={t('title')} onClose={adding.onClose}>
      <ProductChooser
        kinds={kinds}
        show={(calculator) => (
          <HomeCalculator
            {...{ calculator, scope, roomNames, job }}
            onChange={(change) => setJob({ ...job, ...change })}
            action={(lines) => <AddInColour {...{ calculator, lines, shade }} onShade={setShade} {...adding} />}
          />
        )}
      />
    </Dialog>
  );
}

/** An option with a swatch is a colour. A value of it that has none is mixed to order. */
function colourOf({ id, family, variants }: ShopProduct) {
  const option = family?.options.find(({ values }) => values.some(({ swatch }) => swatch));
  const name = option && variants.find((variant) => variant.id === id)?.options[option.name];
  return option?.values.find((value) => value.name === name);
}

const shades = { offWhite: '#f7f4ea', ivory: '#f3e9cd', lightGrey: '#d5d7d8', skyBlue: '#bcdcf0' };

type Shade = keyof typeof shades;

interface ColourProps extends Adding {
  calculator: Calculator;
  lines: Line[];
  shade: Shade | undefined;
  onShade: (shade: Shade) => void;
}

/** The note on the paint or the tiles says their colour, for the shop and for the home's log. */
function AddInColour({ calculator, lines, shade, onShade, ...adding }: ColourProps) {
  const t = useHomeTexts();
  const name = useId();
  const { kind, product } = calculator;
  const query = useApi(
    'GET /api/products/{id}',
    { params: { id: String(product.id) } },
    { enabled: !!product.familyId },
  );
  const colour = query.data && colourOf(query.data);
  const isToOrder = kind === 'paint' && colour?.swatch === null;

  function noteFor({ product: { id, role } }: Line): string | undefined {
    if (role !== kind) return undefined;
    if (isToOrder) return shade && t(shade);
    // What the worker has written stays.
    return adding.picked.find(({ productId }) => productId === id)?.note || colour?.name;
  }

  return (
    <AddToMaterials
      lines={lines.map((line) => ({ ...line, note: noteFor(line) }))}
      isBusy={query.isLoading}
      isIncomplete={isToOrder && !shade}
      {...adding}
    >
      {isToOrder && (
        <ChoiceGroup label={t('shade')} className="grid-cols-4 gap-1!">
          {(Object.keys(shades) as Shade[]).map((one) => (
            <Choice
              key={one}
              name={name}
              checked={one === shade}
              onChange={() => onShade(one)}
              className="flex-col flex-nowrap! gap-1 px-0! text-xs!"
            >
              <span style={{ background: shades[one] }} className="size-7 rounded-full border border-field" />
              {t(one)}
            </Choice>
          ))}
        </ChoiceGroup>
      )}
    </AddToMaterials>
  );
}
