// The demo's goods that come in sizes and colours. Names, descriptions and prices are model-written, and the
// brands are made up.
import type { NewProduct } from '../../../contract/api/catalog/admin.ts';
import type { FamilyForm } from '../../../contract/api/catalog/families.ts';

interface NewMember {
  product: Omit<NewProduct, 'categoryId'>;
  /** A file in art/, and the colour that it is drawn in. */
  picture: [art: string, colour?: string];
}

export interface Range extends Omit<FamilyForm, 'members'> {
  /** The drawing of a product of the stocklist, whose category it shares. */
  beside: string;
  brand: string;
  /** A member with `stocked` is the stocklist's product with that drawing. */
  members: ({ values: string[] } & (NewMember | { stocked: string }))[];
}

const shades = [
  { nameAr: 'أبيض', nameEn: 'White', swatch: '#ffffff' },
  { nameAr: 'تركواز فاتح', nameEn: 'Light turquoise', swatch: '#9fd0cb' },
  { nameAr: 'بيج', nameEn: 'Beige', swatch: '#e9d6ae' },
  { nameAr: 'تلوين حسب الطلب', nameEn: 'Tinted to order' },
];

const packs = [
  { nameAr: 'علبة 1 لتر', nameEn: '1 L tin', unit: 'box', weightKg: 1.5, price: 120, tinting: 20 },
  { nameAr: 'جالون 3 لتر', nameEn: '3 L gallon', unit: 'gallon', weightKg: 4.5, price: 320, tinting: 45 },
  { nameAr: 'بستلة 15 لتر', nameEn: '15 L pail', unit: 'pail', weightKg: 22, price: 1400, tinting: 180 },
] as const;

/** By shade and then by pack. Null where the shade is not made in that pack. */
const paintStock = [
  [90, 120, 'stocked'],
  [40, 60, 18],
  [0, 45, null],
  [80, 100, 30],
] as const;

const emulsion: Range = {
  nameAr: 'دهان بلاستيك مط',
  nameEn: 'Matt emulsion',
  beside: 'paint-pail',
  brand: 'قوس',
  options: [
    { nameAr: 'اللون', nameEn: 'Colour', values: shades },
    { nameAr: 'الحجم', nameEn: 'Size', values: [...packs] },
  ],
  members: shades.flatMap((shade, row) =>
    packs.flatMap((pack, column): Range['members'] => {
      const stock = paintStock[row]?.[column] ?? null;
      const values = [shade.nameAr, pack.nameAr];
      if (stock === null) return [];
      if (stock === 'stocked') return [{ values, stocked: 'paint-pail' }];

      const isTinted = !shade.swatch;
      const product = {
        sku: `PA-1${row + 1}${column + 1}`,
        nameAr: `دهان بلاستيك مط ${shade.nameAr}، ${pack.nameAr}`,
        nameEn: `Matt emulsion, ${shade.nameEn.toLowerCase()}, ${pack.nameEn}`,
        descriptionAr: isTinted
          ? 'بيتلوّن بالكمبيوتر على الدرجة اللي تختارها. اكتب اسمها أو كودها في الملاحظة.'
          : 'بيتغسل، للحيطان جوه البيت، وبيتخفف بالمياه.',
        descriptionEn: isTinted
          ? 'Machine-tinted to the shade that you choose. Write its name or code in the note.'
          : 'Washable, for inside walls, and thinned with water.',
        unit: pack.unit,
        weightKg: pack.weightKg,
        costPrice: pack.price + (isTinted ? pack.tinting : 0),
        isReturnable: !isTinted,
        availableQuantity: stock,
      };
      const art = pack.unit === 'pail' ? 'paint-pail' : 'paint-shade-tin';
      return [{ values, product, picture: [art, shade.swatch ?? '#d9683f'] }];
    }),
  ),
};

const colours = [
  { nameAr: 'أزرق', nameEn: 'Blue', swatch: '#2f78c4' },
  { nameAr: 'أحمر', nameEn: 'Red', swatch: '#b3321f' },
  { nameAr: 'أسود', nameEn: 'Black', swatch: '#14282c' },
];

const sections = [
  { nameAr: '1.5 مم', nameEn: '1.5 mm²', price: 18.5, byTheRoll: 16.5, weightKg: 0.02 },
  { nameAr: '3 مم', nameEn: '3 mm²', price: 34.75, byTheRoll: 31, weightKg: 0.038 },
];

const cable: Range = {
  nameAr: 'كابل نحاس بالمتر',
  nameEn: 'Copper cable by the metre',
  beside: 'wire-roll',
  brand: 'قنديل',
  options: [
    { nameAr: 'اللون', nameEn: 'Colour', values: colours },
    { nameAr: 'التخانة', nameEn: 'Section', values: sections },
  ],
  members: colours.flatMap((colour, row) =>
    sections.map((section, column) => ({
      values: [colour.nameAr, section.nameAr],
      picture: ['wire-cut', colour.swatch],
      product: {
        sku: `EL-1${row + 1}${column + 1}`,
        nameAr: `كابل نحاس ${colour.nameAr} ${section.nameAr}`,
        nameEn: `Copper cable, ${colour.nameEn.toLowerCase()}, ${section.nameEn}`,
        descriptionAr: 'طرف واحد معزول للتأسيس، وبيتقص بالنص متر.',
        descriptionEn: 'One insulated core, for running in conduit, cut by the half metre.',
        unit: 'metre',
        quantityStep: 0.5,
        weightKg: section.weightKg,
        costPrice: section.price,
        quantityPrices: [{ minQuantity: 100, price: section.byTheRoll }],
        isReturnable: false,
        availableQuantity: 500,
      },
    })),
  ),
};

const side = (centimetres: number) => ({ nameAr: `${centimetres} سم`, nameEn: `${centimetres} cm` });

const tileSizes = [
  { width: 60, price: 310, art: 'tile-square' },
  { width: 30, price: 265, art: 'tile-oblong' },
];

const tiles: Range = {
  nameAr: 'بورسلين أبيض رخامي',
  nameEn: 'White marble-look tiles',
  beside: 'tiles',
  brand: 'مشربية',
  options: [
    { nameAr: 'العرض', nameEn: 'Width', values: [side(30), side(60)] },
    { nameAr: 'الطول', nameEn: 'Length', values: [side(60)] },
  ],
  members: tileSizes.map(({ width, price, art }, index) => ({
    values: [side(width).nameAr, side(60).nameAr],
    picture: [art],
    product: {
      sku: `BM-11${index + 1}`,
      nameAr: `بورسلين أبيض رخامي ${width}×60`,
      nameEn: `White marble-look tiles ${width}×60`,
      descriptionAr: 'بلاط فرز أول للأرضيات والحيطان. السعر للمتر، والكرتونة 1.44 متر.',
      descriptionEn: 'First grade, for floors and walls. Priced by the square metre, and sold in boxes of 1.44.',
      unit: 'squareMetre',
      quantityStep: 1.44,
      weightKg: 20,
      costPrice: price,
      availableQuantity: 432,
    },
  })),
};

const power = (horsepower: number) => ({ nameAr: `${horsepower} حصان`, nameEn: `${horsepower} hp` });

const largerUnits = [
  { horsepower: 2.25, price: 33_900, weightKg: 52, stock: 9 },
  { horsepower: 3, price: 41_500, weightKg: 66, stock: 7 },
];

const airConditioner: Range = {
  nameAr: 'تكييف سبليت بارد',
  nameEn: 'Split air conditioner',
  beside: 'air-conditioner',
  brand: 'ملقف',
  options: [{ nameAr: 'القدرة', nameEn: 'Power', values: [1.5, 2.25, 3].map(power) }],
  members: [
    { values: [power(1.5).nameAr], stocked: 'air-conditioner' },
    ...largerUnits.map(({ horsepower, price, weightKg, stock }, index): Range['members'][number] => ({
      values: [power(horsepower).nameAr],
      picture: ['air-conditioner'],
      product: {
        sku: `AS-11${index + 1}`,
        nameAr: `تكييف سبليت ${horsepower} حصان`,
        nameEn: `Split air conditioner ${horsepower} hp`,
        descriptionAr: 'بارد بس، بالوحدتين والريموت، والسعر من غير تركيب.',
        descriptionEn: 'Cooling only, with both units and a remote, and priced without fitting.',
        weightKg,
        costPrice: price,
        availableQuantity: stock,
      },
    })),
  ],
};

export const ranges = [emulsion, cable, tiles, airConditioner];
