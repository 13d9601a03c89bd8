// The paper that goes with the courier, and on a page of its own, the list for whoever loads the van.
import type { ReactNode } from 'react';
import type { Run, Stop } from '../../../../contract/api/couriers/runs.ts';
import { isUnsettled } from '../../../../contract/rules/lifecycles/run.ts';
import { describeSlot } from '../../../../contract/rules/shop/delivery/delivery-slots.ts';
import { useFormat } from '../../../i18n/format.ts';
import { useLang } from '../../../i18n/language.ts';
import { Quantity } from '../../../shared/shop/quantity/Quantity.tsx';
import { useSiteName } from '../../../shared/site/site.ts';
import { Phone, UserText } from '../../../ui/Text.tsx';
import { useStopWords } from '../stop-words.ts';
import { GoodsList } from '../StopParts.tsx';
import { useStopTexts } from '../texts.ts';
import { RunFigures } from './RunFigures.tsx';
import { useRunTexts } from './texts.ts';

export function RunPrintout({ run }: { run: Run }) {
  const t = useRunTexts();
  const words = useStopWords();
  return (
    <>
      <Paper run={run} title={t('sheetTitle', { id: run.id })} blanks={[t('cashHandedIn')]}>
        <RunFigures run={run} />
        <Table heads={['#', t('recipient'), t('goods'), t('toCollect'), t('signature')]}>
          {run.stops.map((stop, index) => (
            <StopLine key={stop.id} stop={stop} number={index + 1} />
          ))}
        </Table>
      </Paper>
      <Paper run={run} title={t('loadingList')} blanks={[]}>
        <Table heads={[t('sku'), t('goods'), t('quantity'), t('loaded')]}>
          {run.load.map((line) => (
            <tr key={line.productId}>
              <td className="w-28">
                <bdi>{line.sku}</bdi>
              </td>
              <td>
                <bdi>{line.name}</bdi>
                {line.notes.map(({ orderId, note }) => (
                  <p key={orderId} className="font-bold">
                    {words.orders([orderId])}: <UserText>{note}</UserText>
                  </p>
                ))}
              </td>
              <td className="font-bold">
                <Quantity value={line.quantity} of={line} />
              </td>
              <td aria-label={t('loaded')} className="w-16" />
            </tr>
          ))}
        </Table>
      </Paper>
    </>
  );
}

function Paper({ run, title, blanks, children }: { run: Run; title: string; blanks: string[]; children: ReactNode }) {
  const t = useRunTexts();
  const format = useFormat();
  const site = useSiteName();
  return (
    <article className="flex flex-col gap-4 card p-4 md:p-8 print:block print:space-y-3 print:border-0 print:p-0 print:shadow-none print:not-first-of-type:break-before-page">
      <div className="flex flex-wrap items-end justify-between gap-x-4">
        <div>
          <h2 className="text-xl">{title}</h2>
          <p className="text-sm">{format.list([site, `${format.weekday(run.day)} ${format.fullDate(run.day)}`])}</p>
        </div>
        <p className="font-bold">
          <bdi>{run.courierName}</bdi> <Phone>{run.courierPhone}</Phone>
        </p>
      </div>
      {children}
      <div className="grid break-inside-avoid auto-cols-fr grid-flow-col gap-6 pt-10 text-sm">
        {[...blanks, t('courierSignature'), t('shopSignature')].map((label) => (
          <p key={label} className="border-t border-ink pt-1">
            {label}
          </p>
        ))}
      </div>
    </article>
  );
}

/** Its head repeats on each printed page, and no row is split between two. */
function Table({ heads, children }: { heads: string[]; children: ReactNode }) {
  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- A keyboard must be able to scroll it.
    <div tabIndex={0} className="overflow-x-auto print:overflow-visible">
      <table className="w-full text-sm print:text-xs [&_:is(td,th)]:border [&_:is(td,th)]:border-field [&_:is(td,th)]:p-2 [&_td]:align-top [&_tr]:break-inside-avoid">
        <thead>
          <tr>
            {heads.map((head) => (
              <th key={head} className="text-start">
                {head}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>{children}</tbody>
      </table>
    </div>
  );
}

function StopLine({ stop, number }: { stop: Stop; number: number }) {
  const t = useRunTexts();
  const shared = useStopTexts();
  const words = useStopWords();
  const lang = useLang();
  const { door, orders, state, cash, weightKg } = stop;
  return (
    <tr>
      <td className="w-8 text-base font-extrabold">{number}</td>
      <td className="w-1/3 min-w-44">
        <p className="text-sm font-bold">
          <bdi>{door.fullName}</bdi>
        </p>
        <p className="text-sm font-bold">
          <Phone>{door.phone}</Phone>
        </p>
        <UserText>{door.shippingAddress}</UserText>
        <p>{words.place(door)}</p>
        <p className="font-bold">{words.stairs(door)}</p>
        {door.deliverySlot && <p>{describeSlot(door.deliverySlot, lang)}</p>}
        {door.notes.map((note) => (
          <p key={note} className="mt-1 border-s-2 border-ink ps-2">
            <UserText>{note}</UserText>
          </p>
        ))}
      </td>
      <td className="min-w-44 space-y-1">
        {orders.map(({ id, obstacle, products, state: own }) => (
          <div key={id} className={obstacle || own === 'calledOff' ? 'line-through' : undefined}>
            <p className="text-muted">
              {words.orders([id])} {obstacle && `(${t(`obstacle.${obstacle}`)})`}
            </p>
            <GoodsList products={products} />
          </div>
        ))}
        {weightKg > 0 && <p className="text-muted">{words.weight(weightKg)}</p>}
      </td>
      <td className="w-28 text-sm font-extrabold">
        {isUnsettled(stop) ? words.cash(cash) : shared(state)}
        {state === 'delivered' && cash > 0 && <p className="font-normal">{words.cash(cash)}</p>}
      </td>
      <td aria-label={t('signature')} className="w-28" />
    </tr>
  );
}
