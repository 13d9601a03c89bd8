import { Wrench } from 'lucide-react';
import type { CalculatorProduct } from '../../../contract/api/calculators/calculators.ts';
import type { CoolingEstimate } from '../../../contract/rules/calculators/cooling.ts';
import { paths } from '../../../contract/rules/paths.ts';
import { useLogin } from '../../platform/login.ts';
import { ButtonLink } from '../../ui/Button.tsx';
import { Notice } from '../../ui/Notice.tsx';
import { kindPictures } from './kind-pictures.ts';
import { grouped, Headline, Working } from './Result.tsx';
import { useCalculatorTexts } from './texts.ts';

const verdicts = {
  fits: { tone: 'success', text: 'thisFits' },
  tooSmall: { tone: 'danger', text: 'thisIsSmall' },
  largerThanNeeded: { tone: 'info', text: 'thisIsLarge' },
  soldOut: { tone: 'plain', text: 'thisIsSoldOut' },
} as const;

interface Props {
  estimate: CoolingEstimate<CalculatorProduct>;
  /** On an air conditioner's own page, the answer also says whether that one will do. */
  judgesProduct: boolean;
}

export function CoolingResult({ estimate: { btu, horsepower, steps, best, verdict }, judgesProduct }: Props) {
  const t = useCalculatorTexts();
  const role = useLogin()?.role ?? 'Customer';
  const summary = t('acSummary', { btu: grouped(btu) });
  const judgement = judgesProduct && <Notice tone={verdicts[verdict].tone}>{t(verdicts[verdict].text)}</Notice>;

  if (!best) {
    return (
      <>
        <Headline title={t('noneIsEnough')} summary={summary} />
        {judgement}
        <p className="text-sm">{t('noneIsEnoughHow', { horsepower })}</p>
        {role === 'Customer' && (
          <ButtonLink variant="outline" icon={Wrench} to={paths.workerDirectory}>
            {t('findTechnician')}
          </ButtonLink>
        )}
        <Working steps={steps} />
      </>
    );
  }

  const capacity = t('inBtu', { amount: grouped(best.capacity) });
  const power = best.product.horsepower ? t('inHorsepower', { amount: best.product.horsepower }) : capacity;
  return (
    <>
      <Headline
        title={t('enough', { quantity: power })}
        summary={summary}
        picture={<img src={kindPictures.ac} alt="" className="size-14 flex-none" />}
      />
      {judgement}
      <Working steps={steps} last={{ label: t('capacityStep'), result: capacity }} />
    </>
  );
}
