import { PenLine } from 'lucide-react';
import { paths } from '../../../../contract/rules/paths.ts';
import { LanguageButton } from '../../../features/accounts/LanguageButton.tsx';
import { Contact } from '../../../features/landing/Contact.tsx';
import { Heading } from '../../../features/landing/Heading.tsx';
import { Hero } from '../../../features/landing/Hero.tsx';
import { Promises } from '../../../features/landing/Promises.tsx';
import { Steps } from '../../../features/landing/Steps.tsx';
import { useLandingTexts } from '../../../features/landing/texts.ts';
import { Trades } from '../../../features/landing/Trades.tsx';
import { Opening } from '../../../features/pages/Opening.tsx';
import { later } from '../../../platform/later.tsx';
import { useFeaturedItems } from '../../../shared/menu/api.ts';
import { MenuTiles } from '../../../shared/menu/MenuTiles.tsx';
import { Logo } from '../../../shared/site/Logo.tsx';
import { useShellTexts } from '../../../shared/site/shell-texts.ts';
import { useBrand } from '../../../shared/site/site.ts';
import { ButtonLink } from '../../../ui/Button.tsx';
import { AfterFirstRead } from '../../../ui/States.tsx';

// These are below the first screen, and the shop brings the cart's code with it.
const LandingWorkers = later(async () => (await import('../../parts/LandingWorkers.tsx')).LandingWorkers, {
  showsFailure: false,
});
const LandingShop = later(async () => (await import('../../parts/LandingShop.tsx')).LandingShop, {
  showsFailure: false,
});

export default function Landing() {
  const t = useLandingTexts();
  const shell = useShellTexts();
  const brand = useBrand();
  const site = brand.name;
  // On a store with no listed item, the trades take the place of the tiles.
  const featured = useFeaturedItems();

  const topBar = (
    <div className="flex items-center gap-1">
      <Logo {...brand} />
      <LanguageButton isShort variant="quietOnDark" className="ms-auto" />
      <ButtonLink variant="onDark" to={paths.chooseRole} className="whitespace-nowrap">
        {shell('logIn')}
      </ButtonLink>
    </div>
  );

  return (
    <>
      <title>{site}</title>
      <Hero topBar={topBar} />
      <AfterFirstRead of={[featured]}>
        <MenuTiles className="page-width pt-1 md:pt-12" />
        <Trades />
        <Steps />
        <LandingWorkers />
        <LandingShop />
        <div className="bg-white">
          <div className="page-width grid gap-8 py-8 md:grid-cols-2 md:gap-16 md:py-16">
            <section className="flex flex-col gap-3">
              <Heading title={t('aboutTitle', { site })} />
              <Opening name="about" />
              <Promises />
            </section>
            <section className="flex flex-col gap-3 md:rounded-panel md:border md:bg-sand-50 md:p-6">
              <h2 className="text-xl md:text-2xl">{t('contactTitle')}</h2>
              <Contact />
              <ButtonLink icon={PenLine} to={paths.contact}>
                {t('writeToUs')}
              </ButtonLink>
            </section>
          </div>
        </div>
      </AfterFirstRead>
    </>
  );
}
