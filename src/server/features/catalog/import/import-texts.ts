import type { Bilingual } from '../../../../contract/rules/lang.ts';

/** `{column}` is a header as the file has it, and `{value}` what its cell holds. */
export const importTexts = {
  missing: { ar: 'خانة «{column}» فارغة.', en: '"{column}" is empty.' },
  missingForNew: {
    ar: 'الكود {sku} جديد، ويلزم له: {columns}.',
    en: 'The SKU {sku} is new, and needs: {columns}.',
  },
  tooLong: { ar: '«{column}» أطول من {max} حرفًا.', en: '"{column}" is longer than {max} characters.' },
  lostLetters: {
    ar: '«{column}»: ضاعت حروف «{value}» عند الحفظ. احفظ الملف بصيغة xlsx أو CSV UTF-8.',
    en: '"{column}": the letters of "{value}" were lost in saving. Save the file as xlsx or CSV UTF-8.',
  },
  mangled: {
    ar: '«{column}»: غيّر Excel القيمة إلى «{value}». اجعل العمود نصًا واكتبها من جديد.',
    en: '"{column}": Excel has turned this into "{value}". Format the column as text, and type it again.',
  },
  notNumber: { ar: '«{column}»: «{value}» ليس رقمًا.', en: '"{column}": "{value}" is not a number.' },
  ambiguousNumber: {
    ar: '«{column}»: «{value}» قد تعني {small} أو {large}. اكتب أحدهما.',
    en: '"{column}": "{value}" could mean {small} or {large}. Write one of those.',
  },
  price: {
    ar: '«{column}»: «{value}» ليس سعرًا. السعر أكبر من صفر، حتى {max} جنيه، برقمين عشريين على الأكثر.',
    en: '"{column}": "{value}" is not a price, which is above 0, up to {max} EGP, with two decimals at most.',
  },
  count: {
    ar: '«{column}»: «{value}» ليس عددًا صحيحًا من {min} إلى {max}.',
    en: '"{column}": "{value}" is not a whole number from {min} to {max}.',
  },
  discount: {
    ar: '«{column}»: «{value}» ليس نسبة من 0 إلى أقل من 100.',
    en: '"{column}": "{value}" is not a percentage from 0 to under 100.',
  },
  ambiguousDiscount: {
    ar: '«{column}»: «{value}» قد تعني {large}% أو {value}%. اكتب {large}، أو اكتب {value}% كنص.',
    en: '"{column}": "{value}" could mean {large}% or {value}%. Write {large}, or write {value}% as text.',
  },
  free: { ar: 'السعر بعد الخصم أقل من قرش.', en: 'The price after the discount is under a piastre.' },
  saleAbovePrice: {
    ar: '«{column}»: «{value}» أعلى من السعر الأصلي.',
    en: '"{column}": "{value}" is above the list price.',
  },
  saleAlone: {
    ar: '«{column}» يلزمه السعر الأصلي في الصف نفسه.',
    en: '"{column}" needs the list price in the same row.',
  },
  saleDisagrees: {
    ar: '«{column}»: «{value}» لا يطابق السعر والخصم في الصف نفسه.',
    en: '"{column}": "{value}" does not follow from the row\'s price and discount.',
  },
  unit: { ar: '«{column}»: «{value}» ليست من الوحدات: {units}.', en: '"{column}": "{value}" is not one of: {units}.' },
  flag: { ar: '«{column}»: اكتب نعم أو لا بدل «{value}».', en: '"{column}": write yes or no instead of "{value}".' },
  extraCells: {
    ar: 'في الصف خانات أكثر من العناوين. ربما فيه فاصلة داخل قيمة بلا علامتي تنصيص.',
    en: 'The row has more cells than the header. A value may have a comma in it, without quotation marks.',
  },

  conflict: {
    ar: 'الكود {sku} مكرر في الصف {row} ببيانات مختلفة.',
    en: 'The SKU {sku} is also in row {row}, with other details.',
  },

  repeated: { ar: 'تكرار للصف {row}.', en: 'A repeat of row {row}.' },
  parent: {
    ar: '«{name}» منتج رئيسي بلا سعر. تُستورد تنويعاته كمنتجات.',
    en: '"{name}" is a parent with no price. Its variations are the products.',
  },
  total: { ar: 'صف إجمالي، بلا منتج.', en: 'A row of totals, with no product.' },
  pictureRow: { ar: 'صف لصورة إضافية، بلا منتج.', en: 'A row for one more picture, with no product.' },

  ignoredColumns: { ar: 'أعمدة لم تُقرأ: {columns}.', en: 'Columns that were not read: {columns}.' },
  noPictures: {
    ar: 'لا تُجلب الصور من روابطها. أضفها من صفحة كل منتج.',
    en: 'Pictures are not fetched from their links. Add them on the page of each product.',
  },
  noStock: {
    ar: 'منتجات جديدة بلا رقم للمخزون، تبدأ من صفر: {count}.',
    en: 'New products with no stock figure, which start at 0: {count}.',
  },
  uncategorised: { ar: 'أخرى', en: 'Other' },
} satisfies Record<string, Bilingual>;

export type ImportText = keyof typeof importTexts;
