// For someone who has not chosen a product yet: the kind of calculator, a product, and then its calculator.
import { keepPreviousData } from '@tanstack/react-query';
import clsx from 'clsx';
import { type ReactNode, useId, useState } from 'react';
import type { Calculator } from '../../../contract/api/calculators/calculators.ts';
import type { CalculatorKind } from '../../../contract/rules/calculators/facts.ts';
import { useCommonTexts } from '../../i18n/common.ts';
import { useApi, usePaged } from '../../platform/queries.ts';
import { readDraft, saveDraft } from '../../platform/storage/drafts.ts';
import { Button } from '../../ui/Button.tsx';
import { Choice, ChoiceGroup } from '../../ui/forms/Choice.tsx';
import { SearchField } from '../../ui/forms/SearchField.tsx';
import { Notice } from '../../ui/Notice.tsx';
import { Loaded, Skeleton } from '../../ui/States.tsx';
import { Money } from '../../ui/Text.tsx';
import { ProductPhoto } from '../shop/ProductPhoto.tsx';
import { useShopTexts } from '../shop/texts.ts';
import { calculatorCall } from './calls.ts';
import { kindPictures } from './kind-pictures.ts';
import { type Action, RoomCalculator } from './RoomCalculator.tsx';
import { useCalculatorTexts } from './texts.ts';

/** A painter wants paint every time, and mostly the same one. */
const DRAFT = 'calculator';
type LastChoice = { kind: CalculatorKind } & Record<CalculatorKind, number>;

const PRODUCTS_AT_ONCE = 20;

function useLastChoice(): [Partial<LastChoice>, (change: Partial<LastChoice>) => void] {
  const [last, setLast] = useState(() => readDraft<LastChoice>(DRAFT));
  return [
    last,
    (change) => {
      setLast({ ...last, ...change });
      saveDraft(DRAFT, { ...last, ...change });
    },
  ];
}

type Show = (calculator: Calculator) => ReactNode;

/** For one room, which the user measures. */
export function CalculatorChooser({ kinds, action }: { kinds: CalculatorKind[]; action: Action }) {
  return <ProductChooser kinds={kinds} show={(one) => <RoomCalculator calculator={one} action={action} />} />;
}

export function ProductChooser({ kinds, show }: { kinds: CalculatorKind[]; show: Show }) {
  const t = useCalculatorTexts();
  const name = useId();
  const [last, choose] = useLastChoice();
  const kind = kinds.find((one) => one === last.kind) ?? kinds[0];
  if (!kind) return null;

  return (
    <>
      {kinds.length > 1 && (
        <ChoiceGroup label={t('whichKind')} isLabelHidden className="auto-cols-fr grid-flow-col">
          {kinds.map((one) => (
            <Choice
              key={one}
              isTile
              name={name}
              checked={one === kind}
              onChange={() => choose({ kind: one })}
              className="py-1.5!"
            >
              <img src={kindPictures[one]} alt="" className="size-14" />
              {t(one)}
            </Choice>
          ))}
        </ChoiceGroup>
      )}
      <OfKind key={kind} kind={kind} chosenId={last[kind]} onChoose={(id) => choose({ [kind]: id })} show={show} />
    </>
  );
}

interface OfKindProps {
  kind: CalculatorKind;
  chosenId: number | undefined;
  onChoose: (productId: number) => void;
  show: Show;
}

function OfKind({ kind, chosenId, onChoose, show }: OfKindProps) {
  const t = useCalculatorTexts();
  const shop = useShopTexts();
  const common = useCommonTexts();
  const name = useId();
  const [q, setQ] = useState('');
  const products = usePaged('GET /api/calculators/products', { query: { kind, q, pageSize: PRODUCTS_AT_ONCE } });
  const items = products.data?.items ?? [];
  // Only a product that is in view is worked out.
  const productId = (items.find(({ id }) => id === chosenId) ?? items[0])?.id;

  return (
    <>
      {(q !== '' || products.hasNextPage || items.length > PRODUCTS_AT_ONCE) && kind !== 'ac' && (
        <SearchField label={t('searchProducts')} value={q} onSearch={setQ} />
      )}
      <Loaded query={products} skeleton={<Skeleton count={1} />}>
        {() =>
          items.length === 0 ? (
            <Notice tone="info">{q ? shop('nothingFound') : t('noCalculators')}</Notice>
          ) : (
            // The room chooses an air conditioner.
            kind !== 'ac' && (
              <div
                ref={revealChosen}
                role="radiogroup"
                aria-label={t('whichProduct')}
                className="-mx-4 flex gap-2 overflow-x-auto px-4 py-1"
              >
                {items.map((product) => (
                  <Choice
                    key={product.id}
                    name={name}
                    checked={product.id === productId}
                    onChange={() => onChoose(product.id)}
                    className="w-31 flex-none flex-col flex-nowrap! justify-start! gap-1 text-xs!"
                  >
                    <ProductPhoto url={product.coverImage[0]} sizes="56px" className="size-14" />
                    <bdi className="max-w-full flex-1 wrap-anywhere">{product.name}</bdi>
                    <Money amount={product.price} className="text-sm" />
                    {kind === 'tiles' && (
                      <span className="-mt-1 font-medium">{shop('per', { unit: product.unitName })}</span>
                    )}
                  </Choice>
                ))}
                {products.hasNextPage && (
                  <Button
                    variant="tint"
                    isBusy={products.isFetchingNextPage}
                    onClick={() => void products.fetchNextPage()}
                    className="flex-none"
                  >
                    {common('showMore')}
                  </Button>
                )}
              </div>
            )
          )
        }
      </Loaded>
      {productId && <OfProduct productId={productId} show={show} />}
    </>
  );
}

function revealChosen(row: HTMLElement | null): void {
  row?.querySelector(':checked')?.scrollIntoView({ block: 'nearest', inline: 'center' });
}

function OfProduct({ productId, show }: { productId: number; show: Show }) {
  const t = useCalculatorTexts();
  const query = useApi(...calculatorCall(productId), { placeholderData: keepPreviousData });
  return (
    <Loaded query={query} skeleton={<Skeleton count={1} shape="h-60 rounded-card" />}>
      {(calculator) =>
        calculator ? (
          <div
            inert={query.isPlaceholderData}
            className={clsx(
              'flex flex-1 flex-col gap-3',
              query.isPlaceholderData && 'opacity-40 transition-opacity delay-300',
            )}
          >
            {show(calculator)}
          </div>
        ) : (
          <Notice tone="info">{t('withdrawn')}</Notice>
        )
      }
    </Loaded>
  );
}
