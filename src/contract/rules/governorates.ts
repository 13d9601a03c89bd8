import { foldName } from './input.ts';
import type { Bilingual } from './lang.ts';

interface Governorate extends Bilingual {
  /** Digits 8 and 9 of the national ID of someone born there. */
  idCode: string;
  otherSpellings?: string[];
}

const table = {
  'EG-C': { ar: 'القاهرة', en: 'Cairo', idCode: '01' },
  'EG-GZ': { ar: 'الجيزة', en: 'Giza', idCode: '21' },
  'EG-ALX': { ar: 'الإسكندرية', en: 'Alexandria', idCode: '02' },
  'EG-DK': { ar: 'الدقهلية', en: 'Dakahlia', idCode: '12' },
  'EG-BA': { ar: 'البحر الأحمر', en: 'Red Sea', idCode: '31' },
  'EG-BH': { ar: 'البحيرة', en: 'Beheira', idCode: '18' },
  'EG-FYM': { ar: 'الفيوم', en: 'Fayoum', idCode: '23', otherSpellings: ['Faiyum'] },
  'EG-GH': { ar: 'الغربية', en: 'Gharbia', idCode: '16', otherSpellings: ['Gharbiya'] },
  'EG-IS': { ar: 'الإسماعيلية', en: 'Ismailia', idCode: '19' },
  'EG-MNF': { ar: 'المنوفية', en: 'Monufia', idCode: '17', otherSpellings: ['Menofia', 'Menoufia'] },
  'EG-MN': { ar: 'المنيا', en: 'Minya', idCode: '24' },
  'EG-KB': { ar: 'القليوبية', en: 'Qalyubia', idCode: '14', otherSpellings: ['Qaliubiya'] },
  'EG-WAD': { ar: 'الوادي الجديد', en: 'New Valley', idCode: '32' },
  'EG-SUZ': { ar: 'السويس', en: 'Suez', idCode: '04' },
  'EG-ASN': { ar: 'أسوان', en: 'Aswan', idCode: '28' },
  'EG-AST': { ar: 'أسيوط', en: 'Asyut', idCode: '25', otherSpellings: ['Assiut'] },
  'EG-BNS': { ar: 'بني سويف', en: 'Beni Suef', idCode: '22' },
  'EG-PTS': { ar: 'بورسعيد', en: 'Port Said', idCode: '03' },
  'EG-DT': { ar: 'دمياط', en: 'Damietta', idCode: '11' },
  'EG-SHR': { ar: 'الشرقية', en: 'Sharqia', idCode: '13', otherSpellings: ['Sharkia'] },
  'EG-JS': { ar: 'جنوب سيناء', en: 'South Sinai', idCode: '35' },
  'EG-KFS': { ar: 'كفر الشيخ', en: 'Kafr El Sheikh', idCode: '15' },
  'EG-MT': { ar: 'مطروح', en: 'Matrouh', idCode: '33' },
  'EG-LX': { ar: 'الأقصر', en: 'Luxor', idCode: '29' },
  'EG-KN': { ar: 'قنا', en: 'Qena', idCode: '27' },
  'EG-SIN': { ar: 'شمال سيناء', en: 'North Sinai', idCode: '34' },
  'EG-SHG': { ar: 'سوهاج', en: 'Sohag', idCode: '26' },
} satisfies Record<string, Governorate>;

/** A governorate's ISO 3166-2 code. The API calls a governorate `city`. */
export type City = keyof typeof table;

export const governorates: Record<City, Governorate> = table;
export const cities = Object.keys(table) as [City, ...City[]];

function fold(name: string): string {
  return foldName(name).replace(/^(محافظه)?(ال)?|governorate$/g, '');
}

export function findCity(typed: string): City | undefined {
  const wanted = fold(typed);
  return cities.find((code) => {
    const { ar, en, otherSpellings = [] } = governorates[code];
    return [code, ar, en, ...otherSpellings].some((name) => fold(name) === wanted);
  });
}
