import { defineTexts } from './define-texts.ts';

export const useFavouriteTexts = defineTexts('favourites', {
  title: { ar: 'الصنايعية المفضّلين', en: 'Favourite workers' },
  toggle: { ar: '{{name}} في المفضّلة', en: '{{name}} in favourites' },
  failed: { ar: 'حدث خطأ أثناء تحديث المفضّلة', en: 'Your favourites could not be updated' },
  none: { ar: 'لسه مفيش حد في المفضّلة', en: 'No favourites yet' },
  noneHow: {
    ar: 'اضغط على القلب جنب أي صنايعي علشان تلاقيه هنا.',
    en: 'Tap the heart beside a worker to find him here.',
  },
  browse: { ar: 'شوف الصنايعية', en: 'See the workers' },
});
