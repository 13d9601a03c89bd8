import { ArrowRight, Banknote, ChevronDown, IdCard, ReceiptText } from 'lucide-react';
import { type ComponentProps, type ReactNode, useState } from 'react';
import { cities } from '../../../contract/rules/governorates.ts';
import { paths, withQuery } from '../../../contract/rules/paths.ts';
import { useCommonTexts } from '../../i18n/common.ts';
import { useFormat } from '../../i18n/format.ts';
import { useServices } from '../../shared/trades/api.ts';
import { artOf } from '../../shared/trades/trade-art.ts';
import hero from '../../ui/art/hero.svg';
import { ButtonLink } from '../../ui/Button.tsx';
import { useLandingTexts } from './texts.ts';

const promises = [
  { text: 'promiseId', Icon: IdCard },
  { text: 'promisePrice', Icon: ReceiptText },
  { text: 'promisePay', Icon: Banknote },
] as const;

/** `topBar` stands in for the site's header on phones. */
export function Hero({ topBar }: { topBar: ReactNode }) {
  const t = useLandingTexts();
  const common = useCommonTexts();
  return (
    <section>
      <div className="bg-petrol-700 lattice on-dark">
        <div className="page-width grid grid-cols-1 items-end gap-x-4 md:grid-cols-[6fr_5fr] lg:grid-cols-2">
          <div className="py-2 md:hidden">{topBar}</div>
          <div className="flex flex-col gap-2 self-center md:gap-5 md:py-12">
            <h1 className="text-3xl font-extrabold lg:text-hero">
              {t('headline')} <span className="block text-amber-400">{t('headlineEnd')}</span>
            </h1>
            <p className="max-w-lg text-petrol-200 md:text-xl">{t('lead')}</p>
            <QuickStart />
            <ul className="hidden flex-wrap gap-x-6 gap-y-2 text-sm md:flex">
              {promises.map(({ text, Icon }) => (
                <li key={text} className="flex items-center gap-2">
                  <Icon size={20} className="text-amber-400" />
                  {t(text)}
                </li>
              ))}
            </ul>
          </div>
          <img
            src={hero}
            alt=""
            width={620}
            height={500}
            fetchPriority="high"
            className="mx-auto -mt-2 w-full max-w-80 md:mt-12 md:max-w-none"
          />
        </div>
      </div>
      <div className="relative page-width -mt-4 md:hidden">
        <ButtonLink variant="main" onwardIcon={ArrowRight} to={paths.newRequest} className="w-full shadow-floating">
          {common('requestWorker')}
        </ButtonLink>
      </div>
    </section>
  );
}

function QuickStart() {
  const t = useLandingTexts();
  const common = useCommonTexts();
  const format = useFormat();
  const { data: services = [] } = useServices();
  const [picked, setSlug] = useState('plumber');
  const chosen = services.find((service) => service.slug === picked) ?? services[0] ?? { slug: picked, image: null };
  const { slug } = chosen;
  const [city, setCity] = useState('EG-C');

  return (
    <div className="hidden flex-wrap items-center gap-2 rounded-card bg-white p-2 text-ink [--focus:initial] md:flex">
      <img src={artOf(chosen).picture} alt="" width={40} height={40} className="size-10 object-contain" />
      <Pick label={t('who')} value={slug} onChange={({ target }) => setSlug(target.value)}>
        {services.map((service) => (
          <option key={service.id} value={service.slug}>
            {service.name}
          </option>
        ))}
      </Pick>
      <span className="h-9 border-s" />
      <Pick label={t('where')} value={city} onChange={({ target }) => setCity(target.value)}>
        {cities.map((code) => (
          <option key={code} value={code}>
            {format.city(code)}
          </option>
        ))}
      </Pick>
      <ButtonLink
        variant="main"
        onwardIcon={ArrowRight}
        to={withQuery(paths.newRequest, { service: slug, city })}
        className="max-lg:w-full"
      >
        {common('requestWorker')}
      </ButtonLink>
    </div>
  );
}

function Pick({ label, ...select }: { label: string } & ComponentProps<'select'>) {
  return (
    <label className="relative min-w-0 flex-1">
      <span className="pointer-events-none absolute start-2 top-1 text-xs text-muted">{label}</span>
      <select
        className="h-14 w-full cursor-pointer appearance-none truncate rounded-control ps-2 pe-7 pt-5 font-bold"
        {...select}
      />
      <ChevronDown size={18} className="pointer-events-none absolute end-1 top-5" />
    </label>
  );
}
