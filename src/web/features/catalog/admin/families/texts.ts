import { defineTexts } from '../../../../i18n/define-texts.ts';

export const useFamilyTexts = defineTexts({
  families: { ar: 'المقاسات والألوان', en: 'Sizes and colours' },
  how: {
    ar: 'العائلة تجمع مقاسات المنتج وألوانه في بطاقة واحدة بالمتجر. لكل منها سعره ومخزونه.',
    en: 'A family shows the sizes and colours of a product as one card in the shop. Each keeps its own price and stock.',
  },
  newFamily: { ar: 'عائلة جديدة', en: 'New family' },
  startFamily: { ar: 'إضافة مقاسات أو ألوان', en: 'Add sizes or colours' },
  openFamily: { ar: 'مقاساته وألوانه', en: 'Its sizes and colours' },
  nameAr: { ar: 'اسم العائلة بالعربية', en: "The family's Arabic name" },
  nameEn: { ar: 'اسم العائلة بالإنجليزية', en: "The family's English name" },

  options: { ar: 'الخيارات', en: 'Options' },
  optionAr: { ar: 'الخيار {{number}} بالعربية', en: 'Option {{number}} in Arabic' },
  optionEn: { ar: 'الخيار {{number}} بالإنجليزية', en: 'Option {{number}} in English' },
  option: { ar: 'الخيار {{number}}', en: 'Option {{number}}' },
  addOption: { ar: 'إضافة خيار', en: 'Add an option' },
  removeOption: { ar: 'حذف الخيار {{number}}', en: 'Remove option {{number}}' },

  members: { ar: 'المنتجات', en: 'Products' },
  membersHint: {
    ar: 'اكتب قيمة كل خيار بالعربية، مثل «3 لتر».',
    en: 'Type each value in Arabic. Its English name comes below.',
  },
  pickMembers: { ar: 'اختيار منتجات', en: 'Pick products' },
  picked: { ar: 'تم ({{count}})', en: 'Done ({{count}})' },
  inAnotherFamily: { ar: 'في عائلة أخرى', en: 'In another family' },
  noMembers: { ar: 'اختر منتجًا واحدًا على الأقل', en: 'Pick at least one product' },
  removeMember: { ar: 'إخراج {{name}} من العائلة', en: 'Take {{name}} out of the family' },
  deletedProduct: { ar: 'منتج محذوف', en: 'A deleted product' },
  twin: { ar: 'لمنتج آخر القيم نفسها', en: 'Another product has the same values' },

  valuesOf: { ar: 'قيم «{{option}}»', en: 'Values of "{{option}}"' },
  valuesHint: { ar: 'ترتيبها في المتجر، وأسماؤها، وعيّنات الألوان', en: 'Their order in the shop, names and swatches' },
  valueAr: { ar: '«{{name}}» بالعربية', en: '"{{name}}" in Arabic' },
  valueEn: { ar: '«{{name}}» بالإنجليزية', en: '"{{name}}" in English' },
  inEnglish: { ar: 'بالإنجليزية', en: 'In English' },
  swatchOf: { ar: 'عيّنة لون «{{name}}»', en: 'Swatch of "{{name}}"' },
  removeSwatch: { ar: 'حذف عيّنة «{{name}}»', en: 'Remove the swatch of "{{name}}"' },
  moveUp: { ar: 'تقديم «{{name}}»', en: 'Move "{{name}}" up' },

  addVariant: { ar: 'إضافة مقاس أو لون', en: 'Add a size or colour' },
  copyOf: { ar: 'نسخة من', en: 'A copy of' },
  copyHint: { ar: 'يأخذ صوره ووصفه ووحدته وخصمه.', en: 'It takes its photos, description, unit and discount.' },
  costPrice: { ar: 'السعر قبل الخصم', en: 'List price' },
  weightKg: { ar: 'الوزن بالكيلو', en: 'Weight in kg' },
  ownName: {
    ar: 'اكتب اسمًا يميّزه في السلة والفاتورة',
    en: 'Give it a name that tells it apart in a cart and an invoice',
  },
  added: { ar: 'تمت الإضافة', en: 'Added' },

  dissolve: { ar: 'فكّ العائلة', en: 'Dissolve the family' },
  dissolveNote: {
    ar: 'تبقى المنتجات كما هي، ويظهر كل منها في بطاقة وحده.',
    en: 'The products stay as they are, and each gets a card of its own.',
  },
  dissolved: { ar: 'تم فكّ العائلة', en: 'The family is dissolved' },
});
