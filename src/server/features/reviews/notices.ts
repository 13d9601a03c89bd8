import type { Notices } from '../notifications/notice.ts';

export const reviewNotices = {
  rated: {
    ar: 'تقييم جديد من {name}: {rating} من 5. افتحه عشان تشوفه وترد عليه.',
    en: '{name} rated you {rating} out of 5. Open the rating to read it and answer.',
    channels: ['push'],
  },
  ratingAnswered: {
    ar: '{name} رد على تقييمك لطلب «{job}».',
    en: '{name} answered your rating of "{job}".',
    channels: ['push'],
  },
  ratingPhotoRemoved: {
    ar: 'الإدارة شالت صورة من تقييمك: {reason}',
    en: 'Our staff removed a photo from your rating: {reason}',
    channels: [],
  },
  ratingAnswerRemoved: {
    ar: 'الإدارة شالت ردّك على تقييم: {reason}',
    en: 'Our staff removed your answer to a rating: {reason}',
    channels: [],
  },
} satisfies Notices;
