import { limits } from '../../../contract/rules/limits.ts';
import { grouped, megabytes, type RefusalTexts } from '../../platform/refusal-texts.ts';

export const catalogRefusals = {
  refusals: {
    'category.notEmpty': {
      ar: 'في هذا القسم منتجات. انقلها أو احذفها أولًا.',
      en: 'This category has products. Move or delete them first.',
    },
    'unit.inUse': {
      ar: 'هناك منتجات تُباع بهذه الوحدة. غيّر وحدتها أولًا.',
      en: 'Some products are sold by this unit. Give them another first.',
    },
    'product.tooManyPhotos': {
      ar: `للمنتج ${limits.photosPerProduct} صور على الأكثر.`,
      en: `A product has ${limits.photosPerProduct} photos at most.`,
    },
    'family.productTaken': {
      ar: 'المنتج «{name}» في عائلة أخرى. أخرجه منها أولًا.',
      en: 'The product "{name}" is in another family. Take it out of that one first.',
    },
    'family.full': {
      ar: `للعائلة ${limits.familyMembers} منتج على الأكثر.`,
      en: `A family has ${limits.familyMembers} products at most.`,
    },
    'import.tooLarge': {
      ar: `الملف أكبر من ${megabytes(limits.catalogueBytes)} ميجابايت، أو ${megabytes(limits.catalogueUnzippedBytes)} بعد فك الضغط. قسّمه إلى ملفات أصغر.`,
      en: `The file is over ${megabytes(limits.catalogueBytes)} MB, or ${megabytes(limits.catalogueUnzippedBytes)} MB unzipped. Split it into smaller ones.`,
    },
    'import.tooManyRows': {
      ar: `في الملف أكثر من ${grouped(limits.catalogueRows)} صف. قسّمه إلى ملفات أصغر.`,
      en: `The file has over ${grouped(limits.catalogueRows)} rows. Split it into smaller ones.`,
    },
    'import.unreadable': {
      ar: 'تعذّر فتح الملف كجدول. احفظه بصيغة xlsx أو CSV.',
      en: 'This file does not open as a table. Save it as xlsx or CSV.',
    },
    'import.oldExcel': {
      ar: 'هذا ملف xls قديم أو ملف محمي بكلمة مرور. احفظه بصيغة xlsx أو CSV، بلا كلمة مرور.',
      en: 'This is an old xls file, or one with a password. Save it as xlsx or CSV, without a password.',
    },
    'import.openQuote': {
      ar: 'في الصف {row} علامة تنصيص لم تُغلق. أغلقها أو احذفها.',
      en: 'Row {row} opens a quotation mark that never closes. Close it or remove it.',
    },
    'import.noHeader': {
      ar: 'لم نجد صف العناوين. يلزم عمود «الكود» (sku)، ومعه للمنتجات الجديدة: الاسم، القسم، السعر، المخزون.',
      en: 'No header row was found. It needs a "sku" column, and for new products also: name, category, price, stock.',
    },
    'import.repeatedColumn': {
      ar: 'العمودان «{first}» و«{second}» لهما المعنى نفسه. احذف أحدهما أو غيّر عنوانه.',
      en: 'The columns "{first}" and "{second}" mean the same. Remove or rename one.',
    },
    'import.underWay': {
      ar: 'هناك استيراد آخر يعمل الآن. انتظر حتى ينتهي.',
      en: 'Another import is under way. Wait for it to end.',
    },
  },

  fieldProblems: {
    productPrice: {
      ar: `اكتب سعرًا أكبر من صفر، حتى ${grouped(limits.productMaxPounds)} جنيه، برقمين عشريين على الأكثر`,
      en: `Enter a price above 0, up to ${grouped(limits.productMaxPounds)} EGP, with two decimals at most`,
    },
    discount: {
      ar: 'اكتب نسبة من 0 إلى أقل من 100، يبقى السعر بعدها قرشًا على الأقل',
      en: 'Enter a percentage from 0 to under 100, which leaves a price of a piastre at least',
    },
    saleDiscount: {
      ar: 'اكتب نسبة الخصم، أو امسح موعدَي بدايته ونهايته',
      en: "Enter the discount, or clear the sale's dates",
    },
    saleOrder: { ar: 'نهاية الخصم يجب أن تكون بعد بدايته', en: 'The sale must end after it starts' },
    tierQuantity: {
      ar: 'الكمية {quantity} مكررة، أو لا تزيد على أقل كمية تُباع',
      en: 'The quantity {quantity} is repeated, or is no more than the least that is sold',
    },
    tierPrice: {
      ar: 'سعر الكمية {quantity} يجب أن يقل عن سعر المنتج وعن أسعار الكميات الأصغر',
      en: "The price from {quantity} must be lower than the product's price, and than those of smaller quantities",
    },
    barcode: {
      ar: 'اكتب الأرقام التي تحت الباركود: 4 خانات على الأقل، أرقامًا أو حروفًا إنجليزية',
      en: 'Enter what is printed under the bars: at least 4 digits or Latin letters',
    },
    barcodeTaken: { ar: 'هذا باركود «{name}»', en: 'This is the barcode of "{name}"' },
    stock: {
      ar: `اكتب كمية من 0 إلى ${grouped(limits.stock)}، بثلاثة أرقام عشرية على الأكثر`,
      en: `Enter a quantity from 0 to ${grouped(limits.stock)}, with three decimals at most`,
    },
    fraction: {
      ar: '{product}الكمية من غير كسور. ينفع {nearest}',
      en: '{product}Enter a whole number, such as {nearest}',
    },
    offStep: {
      ar: '{product}لازم مضاعفات {step}. ينفع {nearest}',
      en: '{product}Enter a multiple of {step}, such as {nearest}',
    },
    minQuantity: {
      ar: 'أقل كمية في الجملة أكبر من خطوة البيع، والقطاعي بلا حد أدنى',
      en: 'Wholesale needs a minimum quantity above one step, and retail has none',
    },
    category: { ar: 'اختر قسمًا من القائمة', en: 'Choose a category from the list' },
    colour: { ar: 'اكتب اللون بهذه الصيغة: ‎#1e66d0', en: 'Enter a colour such as #1e66d0' },
    valuePerOption: { ar: 'لكل منتج قيمة واحدة في كل خيار', en: 'Each product needs one value for each option' },
    sameCombination: {
      ar: 'منتجان لهما القيم نفسها. غيّر قيمة في أحدهما',
      en: 'Two products have the same values. Change a value of one of them',
    },
    sameName: {
      ar: 'خياران، أو قيمتان في خيار واحد، لهما الاسم نفسه',
      en: 'Two options, or two values of one option, have the same name',
    },
    reservedSign: {
      ar: 'احذف العلامة | من الأسماء والقيم، والعلامة : من أسماء الخيارات',
      en: "Remove any | from the names and values, and any : from the options' names",
    },
    deletedProduct: {
      ar: 'أحد المنتجات حُذف. أخرجه من القائمة',
      en: 'One of the products has been deleted. Take it off the list',
    },
    notMember: { ar: 'اختر منتجًا من هذه العائلة', en: 'Choose a product of this family' },
    synonyms: { ar: 'اكتب كلمتين مختلفتين على الأقل', en: 'Enter at least two different words' },
  },

  fieldLabels: {
    availableQuantity: { ar: 'المخزون', en: 'Stock' },
    barcode: { ar: 'الباركود', en: 'Barcode' },
    brand: { ar: 'الماركة', en: 'Brand' },
    categoryId: { ar: 'القسم', en: 'Category' },
    costPrice: { ar: 'السعر', en: 'Price' },
    descriptionAr: { ar: 'الوصف بالعربية', en: 'Arabic description' },
    descriptionEn: { ar: 'الوصف بالإنجليزية', en: 'English description' },
    discount: { ar: 'الخصم', en: 'Discount' },
    maxPrice: { ar: 'أعلى سعر', en: 'Highest price' },
    members: { ar: 'المنتجات', en: 'Products' },
    options: { ar: 'الخيارات', en: 'Options' },
    copyOf: { ar: 'المنتج المنسوخ', en: 'The product to copy' },
    minPrice: { ar: 'أقل سعر', en: 'Lowest price' },
    minQuantity: { ar: 'أقل كمية', en: 'Minimum quantity' },
    onShelf: { ar: 'العدد على الرف', en: 'On the shelf' },
    orderType: { ar: 'نوع الطلب', en: 'Order type' },
    productId: { ar: 'المنتج', en: 'Product' },
    quantityStep: { ar: 'خطوة البيع', en: 'Selling step' },
    purchaseCost: { ar: 'سعر الشراء', en: 'Purchase cost' },
    quantityPrices: { ar: 'أسعار الكميات', en: 'Quantity prices' },
    related: { ar: 'الكلمات القريبة', en: 'Related words' },
    saleEndsAt: { ar: 'نهاية الخصم', en: 'Sale ends' },
    saleStartsAt: { ar: 'بداية الخصم', en: 'Sale starts' },
    sku: { ar: 'الكود', en: 'SKU' },
    unit: { ar: 'الوحدة', en: 'Unit' },
    unitId: { ar: 'الوحدة', en: 'Unit' },
    words: { ar: 'المترادفات', en: 'Synonyms' },
  },
} satisfies RefusalTexts;
