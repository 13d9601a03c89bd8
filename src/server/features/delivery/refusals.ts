import { TOP_FLOOR } from '../../../contract/rules/places/floor.ts';
import type { RefusalTexts } from '../../platform/refusal-texts.ts';

export const deliveryRefusals = {
  fieldProblems: {
    floor: {
      ar: `اكتب الدور رقم من 0 (الأرضي) لحد ${TOP_FLOOR}`,
      en: `Give the floor as a number from 0 (the ground floor) to ${TOP_FLOOR}`,
    },
    otherFloor: { ar: 'الدور ده غير اللي مكتوب في العنوان', en: 'This is not the floor that the address gives' },
    noPickUp: {
      ar: 'الاستلام من المحل مش متاح دلوقتي. اختار التوصيل',
      en: 'Pick-up is not on offer now. Choose delivery',
    },
    wholePickUp: {
      ar: 'الاستلام يحتاج المحافظة والمدينة والعنوان والمواعيد معًا',
      en: 'Pick-up needs its governorate, town, address and hours together',
    },
  },

  fieldLabels: {
    fee: { ar: 'الرسوم', en: 'Fee' },
    floorFee: { ar: 'رسم الدور', en: 'Fee per floor' },
    freeFrom: { ar: 'حد التوصيل المجاني', en: 'Free-delivery threshold' },
    hasLift: { ar: 'الأسانسير', en: 'Lift' },
    heavyKg: { ar: 'وزن الحمل الثقيل', en: 'Heavy load' },
    includedKg: { ar: 'الوزن المشمول', en: 'Weight included' },
    isPickUp: { ar: 'الاستلام من المحل', en: 'Pick-up' },
    pickUpAddress: { ar: 'عنوان الاستلام', en: 'Pick-up address' },
    pickUpCity: { ar: 'مدينة الاستلام', en: 'Pick-up town' },
    pickUpHours: { ar: 'مواعيد الاستلام', en: 'Pick-up hours' },
    pickUpState: { ar: 'محافظة الاستلام', en: 'Pick-up governorate' },
    stepFee: { ar: 'رسم الشريحة', en: 'Fee per step' },
    stepKg: { ar: 'شريحة الوزن', en: 'Weight step' },
  },
} satisfies RefusalTexts;
