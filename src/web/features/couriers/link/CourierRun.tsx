// The courier's page. Its reader may read little, so it shows one stop at a time, with large buttons.
import { Link2Off, Phone, Store, WifiOff } from 'lucide-react';
import { useState } from 'react';
import type { CourierRun as Run } from '../../../../contract/api/couriers/courier.ts';
import { isUnsettled } from '../../../../contract/rules/lifecycles/run.ts';
import { addUp } from '../../../../contract/rules/money.ts';
import { useFormat } from '../../../i18n/format.ts';
import { isAbsent } from '../../../platform/api.ts';
import { useApi } from '../../../platform/queries.ts';
import { useSite } from '../../../shared/site/site.ts';
import { buttonStyle } from '../../../ui/Button.tsx';
import { Notice } from '../../../ui/Notice.tsx';
import { Section } from '../../../ui/Page.tsx';
import { Loaded } from '../../../ui/States.tsx';
import { Money } from '../../../ui/Text.tsx';
import { type Answer, RUN_ROUTE, type ShownStop, useAnswers, withAnswers } from './answers.ts';
import { StopCard } from './StopCard.tsx';
import { StopRow } from './StopRow.tsx';
import { useCourierTexts } from './texts.ts';

/** The hub takes only logins, so this page polls. */
const POLL_MS = 30_000;

export function CourierRun({ token }: { token: string }) {
  const t = useCourierTexts();
  const answers = useAnswers(token);
  const query = useApi(
    RUN_ROUTE,
    { body: { token } },
    // An ended link is not read again, or a dropped call would bring its buyers back.
    { refetchInterval: POLL_MS, enabled: ({ state }) => !isAbsent(state.error) },
  );
  const shopPhone = useSite().data?.contactPhone;

  return (
    <>
      {isAbsent(query.error) ? (
        <div role="status" className="flex flex-col items-center gap-4 py-12 text-center text-xl">
          <Link2Off size={96} className="rounded-full bg-amber-100 p-6 text-amber-800" />
          <h1 className="text-3xl">{t('ended')}</h1>
          <p>{t('endedNext')}</p>
        </div>
      ) : (
        <Loaded query={query}>{(run) => <Stops run={run} {...answers} />}</Loaded>
      )}
      {shopPhone && (
        <a href={`tel:${shopPhone}`} className={buttonStyle('tint')}>
          <Phone size={20} />
          {t('callShop')}
        </a>
      )}
    </>
  );
}

function Stops({ run, unsent, isStuck, give }: { run: Run } & ReturnType<typeof useAnswers>) {
  const t = useCourierTexts();
  const [chosenId, setChosenId] = useState<number>();
  const [answeredId, setAnsweredId] = useState<number>();
  const stops = run.stops.map((stop) => withAnswers(stop, unsent));
  const open =
    stops.find((stop) => stop.id === chosenId && isUnsettled(stop)) ?? stops.find(({ state }) => state === 'waiting');
  const justAnswered = stops.find(({ id, canUndo }) => id === answeredId && canUndo);
  const inHand = addUp(run.cashDue, cashTakenAt(stops), -cashTakenAt(run.stops));

  function show(stopId: number | undefined): void {
    setChosenId(stopId);
    scrollTo(0, 0);
  }
  function answer(given: Answer): void {
    give(given);
    setAnsweredId(given.stopId);
    show(given.kind === 'undo' ? given.stopId : undefined);
  }
  const rowOf = (stop: ShownStop) => (
    <StopRow
      key={stop.id}
      stop={stop}
      isOpen={stop === open}
      onOpen={() => show(stop.id)}
      onUndo={() => answer({ kind: 'undo', stopId: stop.id })}
    />
  );

  return (
    <>
      <Progress run={run} stops={stops} inHand={inHand} />
      {isStuck && (
        <div role="status">
          <Notice tone="waiting" icon={WifiOff} title={t('unsent')} />
        </div>
      )}
      {justAnswered && <ul>{rowOf(justAnswered)}</ul>}
      {open ? <StopCard key={open.id} stop={open} onAnswer={answer} /> : <Finished stops={stops} inHand={inHand} />}
      <Section title={t('allStops')}>
        <ol className="flex flex-col gap-2">{stops.map(rowOf)}</ol>
      </Section>
    </>
  );
}

function cashTakenAt(stops: Run['stops']): number {
  return addUp(...stops.filter(({ state }) => state === 'delivered').map(({ cash }) => cash));
}

function Progress({ run, stops, inHand }: { run: Run; stops: ShownStop[]; inHand: number }) {
  const t = useCourierTexts();
  const done = stops.filter(({ state }) => state === 'delivered').length;
  return (
    <div className="flex items-center gap-3 bg-petrol-700 lattice px-4 py-3 on-dark max-md:-mx-4 max-md:-mt-4 md:rounded-panel">
      <div className="min-w-0 flex-1">
        <h1 className="truncate text-lg">{t('greeting', { name: `\u2068${run.courierName}\u2069` })}</h1>
        <p className="text-sm text-petrol-200">{t('progress', { done, all: stops.length })}</p>
      </div>
      <p className="text-end text-sm leading-tight">
        <span className="block text-petrol-200">{t('inHand')}</span>
        <Money amount={inHand} className="text-2xl text-amber-400" />
      </p>
    </div>
  );
}

function Finished({ stops, inHand }: { stops: ShownStop[]; inHand: number }) {
  const t = useCourierTexts();
  const format = useFormat();
  return (
    <div className="flex flex-col items-center gap-2 card p-6 text-center">
      <Store size={80} className="rounded-full bg-success-100 p-5 text-success" />
      <h2 className="text-2xl">{t('finished')}</h2>
      {inHand > 0 && <p className="text-xl font-bold">{t('handIn', { amount: format.pounds(inHand) })}</p>}
      {stops.some(({ state }) => state === 'missed' || state === 'calledOff') && <p>{t('bringBack')}</p>}
    </div>
  );
}
