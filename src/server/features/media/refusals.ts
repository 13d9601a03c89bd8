import { limits } from '../../../contract/rules/limits.ts';
import { megabytes, type RefusalTexts } from '../../platform/refusal-texts.ts';

export const mediaRefusals = {
  refusals: {
    'photo.notAnImage': {
      ar: 'الملف ده مش صورة نقدر نفتحها. اختار صورة JPEG أو PNG أو WebP أو AVIF أو HEIC.',
      en: 'We cannot open this file as a photo. Choose a JPEG, PNG, WebP, AVIF or HEIC.',
    },
    'photo.tooLarge': {
      ar: `الصورة أكبر من ${megabytes(limits.photoBytes)} ميجابايت. اختار صورة أصغر.`,
      en: `The photo is over ${megabytes(limits.photoBytes)} MB. Choose a smaller one.`,
    },
    'photo.tooManyPixels': {
      ar: 'أبعاد الصورة كبيرة جدًا. صوّرها بدقة أقل.',
      en: 'The photo has too many pixels. Take it at a lower resolution.',
    },
    'voice.notAudio': {
      ar: 'الملف ده مش تسجيل صوتي. سجّل تاني.',
      en: 'This is not a sound recording. Record it again.',
    },
    'voice.tooLarge': {
      ar: 'التسجيل أكبر من 5 ميجابايت. سجّل واحد أقصر.',
      en: 'The recording is over 5 MB. Record a shorter one.',
    },
    'voice.tooLong': {
      ar: 'التسجيل أطول من دقيقتين. سجّل واحد أقصر.',
      en: 'The recording is over 2 minutes. Record a shorter one.',
    },
    'file.linkExpired': {
      ar: 'رابط الصورة خلصت مدته. حدّث الصفحة.',
      en: 'The link to this picture has expired. Reload the page.',
    },
  },

  fieldProblems: {
    photoGone: {
      ar: 'في صورة ما بقتش موجودة. شيلها وصوّر تاني',
      en: 'A photo is no longer there. Remove it and add it again',
    },
    voiceGone: { ar: 'التسجيل مبقاش موجود. سجّل تاني', en: 'The recording is no longer there. Record it again' },
  },

  fieldLabels: {
    image: { ar: 'الصورة', en: 'Photo' },
    photoIds: { ar: 'الصور', en: 'Photos' },
    voiceNoteId: { ar: 'التسجيل', en: 'Recording' },
  },
} satisfies RefusalTexts;
