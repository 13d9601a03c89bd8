import { defineTexts } from '../../i18n/define-texts.ts';

export const useDraftPhotoTexts = defineTexts({
  photoNumber: { ar: 'صورة {{number}}', en: 'Photo {{number}}' },
  removePhoto: { ar: 'شيل الصورة', en: 'Remove the photo' },
  tooManyPhotos: { ar: '{{most}} صور بالكتير', en: '{{most}} photos at most' },
  photoDropped: {
    ar: 'شلنا صورة ما نفعتش تترفع. ضيف غيرها، أو ابعت من غيرها.',
    en: 'We took off a photo that could not be used. Add another, or send without it.',
  },
});
