import type { CalculatorProduct } from '../../../contract/api/calculators/calculators.ts';
import type { Estimate } from '../../../contract/rules/calculators/estimate.ts';
import { costOf, packContents, type Purchase } from '../../../contract/rules/calculators/packs.ts';
import { toPounds } from '../../../contract/rules/money.ts';
import { countSteps } from '../../../contract/rules/shop/quantity.ts';
import { formatQuantity } from '../../../contract/rules/shop/quantity-texts.ts';
import { useFormat } from '../../i18n/format.ts';
import tin from '../../ui/art/product-paint.svg';
import box from '../../ui/art/product-tiles.svg';
import { Checkbox } from '../../ui/forms/Choice.tsx';
import { grouped, Headline, Working } from './Result.tsx';
import { useCalculatorTexts } from './texts.ts';

const MOST_DRAWN = 4;

interface Props {
  estimate: Estimate<CalculatorProduct>;
  /** For the working of several rooms. */
  roomNames?: string[];
  isMixed: boolean;
  onMix: (isMixed: boolean) => void;
}

/** How many tins or boxes are enough. */
export function PacksResult({ estimate: { area, steps, main, mix }, roomNames, isMixed, onMix }: Props) {
  const t = useCalculatorTexts();
  const format = useFormat();
  const { product, amount, needed } = main;
  const isPaint = product.role === 'paint';
  const inOneSize = { product, quantity: needed };
  const shown = isMixed && mix ? mix : [inOneSize];

  // Tiles that are priced by the square metre leave the shop in boxes.
  const inPacks = (one: Purchase<CalculatorProduct>) =>
    !isPaint && one.product.quantityStep !== 1
      ? t('boxes', { count: packsIn(one) })
      : formatQuantity(one.quantity, one.product);
  const withSize = (one: Purchase<CalculatorProduct>) =>
    `${inPacks(one)} (${t('inLitres', { amount: one.product.contents })})`;

  return (
    <>
      <Headline
        title={t('enough', { quantity: shown.map(inPacks).join(' + ') })}
        summary={t(isPaint ? 'paintSummary' : 'tilesSummary', { area: grouped(area), amount: grouped(amount) })}
        picture={<Packs picture={isPaint ? tin : box} count={shown.reduce((sum, one) => sum + packsIn(one), 0)} />}
      />
      {mix && (
        <div className="rounded-control bg-white px-3 py-1">
          <Checkbox checked={isMixed} onChange={({ target }) => onMix(target.checked)}>
            <span className="min-w-0 text-sm">
              <span className="block font-bold text-success">
                {main.quantity < needed
                  ? t('stockedMix')
                  : t('cheaperMix', { saving: format.pounds(toPounds(costOf(main) - costOf(...mix))) })}
              </span>
              {mix.map(withSize).join(' + ')}
            </span>
          </Checkbox>
        </div>
      )}
      <Working
        steps={steps}
        roomNames={roomNames}
        last={{ label: t('packsStep'), formula: `${amount} ÷ ${packContents(product)}`, result: inPacks(inOneSize) }}
      />
    </>
  );
}

function packsIn({ product, quantity }: Purchase<CalculatorProduct>): number {
  return countSteps(quantity, product.quantityStep);
}

/** The answer for someone who does not read it. */
function Packs({ picture, count }: { picture: string; count: number }) {
  const isCounted = count > MOST_DRAWN;
  return (
    <div aria-hidden dir="ltr" className="flex flex-none items-center">
      {Array.from({ length: isCounted ? 1 : count }, (_, index) => (
        <img key={index} src={picture} alt="" className="-mx-1 size-10" />
      ))}
      {isCounted && <span className="ps-1.5 text-lg font-extrabold">×{count}</span>}
    </div>
  );
}
