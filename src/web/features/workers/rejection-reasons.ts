import type { Bilingual } from '../../../contract/rules/lang.ts';

/** Ready-made messages. The console fills in the one in the worker's language, whatever the admin's is. */
export const rejectionReasons = {
  blurry: {
    ar: 'الصورة مش واضحة. صوّرها تاني في نور كويس، وخلّي الأربع أركان باينين.',
    en: 'The picture is not clear. Take it again in good light, with all four corners showing.',
  },
  expired: {
    ar: 'البطاقة منتهية. جدّدها وصوّر البطاقة الجديدة.',
    en: 'The card has expired. Renew it and send the new one.',
  },
  mismatch: {
    ar: 'الاسم أو الرقم القومي مش زي اللي في البطاقة. راجعهم وابعت تاني.',
    en: 'The name or the ID number is not as on the card. Check them and send it again.',
  },
  notAnId: {
    ar: 'الصورة دي مش لبطاقة الرقم القومي. صوّر أصل بطاقتك.',
    en: 'This is not a national ID card. Take a picture of your own card.',
  },
} satisfies Record<string, Bilingual>;
