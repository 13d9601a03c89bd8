// The products that every shop sells: 25 nouns × 10 adjectives × as many brands as the size needs.
export const nouns =
  'شنيور مفك خلاط محبس ماسورة سلك لمبة قاطع دهان فرشاة مسمار مفصلة كالون صاروخ منشار شاكوش بنسة خرطوم سخان أسمنت بلاط غراء صنفرة أزميل مسطرين'.split(
    ' ',
  );
const adjectives = 'نحاس ستانلس بلاستيك حديد ألومنيوم تقيل خفيف مستورد محلي أبيض'.split(' ');
const heads = 'برو تكن ميج سوب نوف دلت جول رين فور كرا زين هيد ألف بيت سيج ترا يون ماس لوك فيت'.split(' ');
const tails = 'ماكس تك لاين ستار كو فيكس تولز بلس زون لاند جروب ترون فاست ميد كرافت برايم ووركس لوكس سيف دور'.split(
  ' ',
);

const KINDS = nouns.length * adjectives.length;
const CATEGORIES = 10;

/** More than any run can buy. */
export const STOCK = 1_000_000;

export const anyOf = (items) => items[Math.floor(Math.random() * items.length)];

/** Up to 100,000. Prices are whole pounds. */
export function makeCatalogue(size = 5000) {
  return Array.from({ length: size }, (_, index) => {
    const maker = Math.floor(index / KINDS);
    const noun = nouns[index % nouns.length];
    const adjective = adjectives[Math.floor(index / nouns.length) % adjectives.length];
    const brand = heads[maker % heads.length] + tails[Math.floor(maker / heads.length)];
    return {
      sku: `SKU-${index}`,
      noun,
      brand,
      name: `${noun} ${adjective} ${brand}`,
      description: `${noun} ${adjective} من ${brand}، بضمان سنة.`,
      category: `قسم ${(index % nouns.length) % CATEGORIES}`,
      price: 10 + ((index * 37) % 5000),
    };
  });
}

/** The values hold no comma or quote. */
export function toCsv(rows) {
  return [Object.keys(rows[0]), ...rows.map(Object.values)].map((cells) => cells.join()).join('\n');
}
