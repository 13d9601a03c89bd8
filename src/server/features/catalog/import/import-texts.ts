import type { Bilingual } from '../../../../contract/rules/lang.ts';

/** `{column}` is a header as the file has it, and `{value}` what its cell holds. */
export const importTexts = {
  missing: { ar: 'خانة «{column}» فارغة.', en: '"{column}" is empty.' },
  missingForNew: {
    ar: 'الكود {sku} جديد، ويلزم له: {columns}.',
    en: 'The SKU {sku} is new, and needs: {columns}.',
  },
  familyNeeded: {
    ar: '«{column}» تحتاج إلى اسم العائلة في الصف نفسه.',
    en: '"{column}" needs the family\'s name in the same row.',
  },
  optionsNeeded: {
    ar: '«{column}» تحتاج إلى خيارات المنتج في الصف نفسه.',
    en: '"{column}" needs the product\'s options in the same row.',
  },
  optionPairs: {
    ar: '«{column}»: اكتب حتى {max} خيارات مختلفة بهذه الصيغة: «اللون: أزرق | الحجم: 3 لتر».',
    en: '"{column}": write up to {max} different options, as "Colour: Blue | Size: 3 L".',
  },
  onePerOption: {
    ar: '«{column}»: «{value}» لا يطابق الخيارات. اكتب جزءًا لكل خيار، وبينها |.',
    en: '"{column}": "{value}" does not match the options. Write one part for each, with | between them.',
  },
  otherOptions: {
    ar: 'العائلة «{family}» خياراتها «{options}»، وخيارات الكود {sku} غيرها.',
    en: 'The family "{family}" has the options "{options}", and the SKU {sku} has others.',
  },
  sameCombination: {
    ar: 'في العائلة «{family}»، للكودين {other} و{sku} القيم نفسها.',
    en: 'In the family "{family}", the SKUs {other} and {sku} have the same values.',
  },
  sameName: {
    ar: 'في العائلة «{family}» خياران أو قيمتان لهما الاسم الإنجليزي نفسه.',
    en: 'In the family "{family}", two options or two values have the same English name.',
  },
  familyFull: { ar: 'في العائلة «{family}» أكثر من {max} منتج.', en: 'The family "{family}" has over {max} products.' },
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
  quantity: {
    ar: '«{column}»: «{value}» ليس رقمًا من {min} إلى {max}، بثلاثة أرقام عشرية على الأكثر.',
    en: '"{column}": "{value}" is not a number from {min} to {max}, with three decimals at most.',
  },
  fraction: {
    ar: '«{column}»: «{value}» ليس عددًا صحيحًا. اكتب {nearest}، أو اكتب للمنتج «خطوة البيع».',
    en: '"{column}": "{value}" is not a whole number. Write {nearest}, or give the product a "step".',
  },
  offStep: {
    ar: '«{column}»: «{value}» ليس من مضاعفات خطوة البيع {step}. الأقرب: {nearest}.',
    en: '"{column}": "{value}" is not a multiple of the step, {step}. The nearest: {nearest}.',
  },
  barcode: {
    ar: '«{column}»: «{value}» ليس باركود. الباركود 4 خانات على الأقل، أرقامًا أو حروفًا إنجليزية.',
    en: '"{column}": "{value}" is not a barcode, which has at least 4 digits or Latin letters.',
  },
  sharedBarcode: {
    ar: '«{column}»: «{value}» مكتوب لمنتج آخر في الصف {row}.',
    en: '"{column}": "{value}" is also given to another product, in row {row}.',
  },
  barcodeTaken: {
    ar: '{barcode} هو باركود «{name}» ({sku}). احذفه منه أولًا.',
    en: '{barcode} is the barcode of "{name}" ({sku}). Remove it there first.',
  },
  tiers: {
    ar: '«{column}»: تعذّرت قراءة «{value}». اكتب الكمية ثم = ثم سعر الوحدة، وافصل بين الأسعار بـ «;». أقصاها {max} أسعار.',
    en: '"{column}": "{value}" is not like 10=95; 50=90, which is up to {max} quantities with their unit prices.',
  },
  date: {
    ar: '«{column}»: «{value}» ليس موعدًا. اكتبه هكذا: \u20662027-03-15\u2069 أو \u20662027-03-15 18:00\u2069.',
    en: '"{column}": "{value}" is not a date, such as 2027-03-15 or 2027-03-15 18:00.',
  },
  ambiguousDate: {
    ar: '«{column}»: «{value}» قد تعني \u2066{one}\u2069 أو \u2066{other}\u2069. اكتب أحدهما.',
    en: '"{column}": "{value}" could mean {one} or {other}. Write one of those.',
  },
  skippedHour: {
    ar: '«{column}»: «{value}» في الساعة التي يتخطاها التوقيت الصيفي.',
    en: '"{column}": "{value}" is in the hour that summer time skips.',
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
  unitGone: { ar: 'حُذفت وحدة هذا الصف أثناء الاستيراد.', en: "This row's unit was deleted during the import." },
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
  leftOut: {
    ar: 'خانات تُركت دون أن تمنع استيراد صفوفها: {count}.',
    en: 'Cells that are left out, without holding their rows back: {count}.',
  },
  inRow: { ar: 'الصف {row}: {message}', en: 'Row {row}: {message}' },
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
