import { defineTexts } from '../../i18n/define-texts.ts';

/** Why a job fell through. The top of a request's page says so before its timeline has loaded. */
export const setbackTexts = {
  priceDeclined: { ar: 'الصنايعي رفض السعر', en: 'The worker rejected the price' },
  priceLapsed: { ar: 'مهلة الرد على السعر خلصت', en: 'The price was not answered in time' },
  workerRemoved: {
    ar: 'الصنايعي ما بقاش متاح',
    en: 'The worker is no longer available',
  },
  gaveUp: { ar: 'الصنايعي اعتذر', en: 'The worker gave up' },
};

export const useSetbackTexts = defineTexts(setbackTexts);
