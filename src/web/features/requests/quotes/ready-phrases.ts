// The usual stages and exclusions of each built-in trade. The wording is model-labelled.
import type { Bilingual } from '../../../../contract/rules/lang.ts';

type Pairs = [ar: string, en: string][];

const bilingual = (pairs: Pairs): Bilingual[] => pairs.map(([ar, en]) => ({ ar, en }));

/** A quote starts with the first four. */
const stages: Partial<Record<string, Pairs>> = {
  painter: [
    ['تقشير ومعجون', 'Scraping and putty'],
    ['صنفرة وبطانة', 'Sanding and base coat'],
    ['وش التشطيب', 'Top coats'],
    ['تلقيط وتسليم', 'Touch-ups and handover'],
    ['دهان الصالة', 'The living room'],
    ['دهان الأوض', 'The bedrooms'],
    ['دهان الأسقف', 'The ceilings'],
    ['الأبواب والشبابيك', 'Doors and windows'],
  ],
  builder: [
    ['تكسير وتجهيز', 'Stripping out'],
    ['مباني ومحارة', 'Bricks and plaster'],
    ['تركيب السيراميك', 'Tiling'],
    ['سقية وتسليم', 'Grout and handover'],
    ['الأرضيات', 'The floors'],
    ['المطبخ والحمّام', 'Kitchen and bathroom'],
  ],
  plumber: [
    ['فك وتكسير', 'Stripping out'],
    ['تأسيس المواسير', 'Laying the pipes'],
    ['تركيب الأطقم', 'Fitting the fixtures'],
    ['تجربة وتسليم', 'Testing and handover'],
    ['العزل', 'Waterproofing'],
    ['اختبار الضغط', 'Pressure test'],
  ],
  electrician: [
    ['تكسير وخراطيم', 'Chasing and conduits'],
    ['سحب السلك', 'Pulling the wires'],
    ['اللوحة والمفاتيح', 'Board and switches'],
    ['تجربة وتسليم', 'Testing and handover'],
    ['الإضاءة', 'The lights'],
    ['الدش والنت', 'TV and network cables'],
  ],
  ac: [
    ['تكسير وتجهيز', 'Chasing and preparing'],
    ['المواسير والصرف', 'Pipes and drains'],
    ['تركيب الأجهزة', 'Fitting the units'],
    ['تجربة وتسليم', 'Testing and handover'],
  ],
  carpenter: [
    ['مقاسات وتقطيع', 'Measuring and cutting'],
    ['التجميع', 'Assembly'],
    ['التركيب', 'Fitting'],
    ['ضبط وتسليم', 'Adjusting and handover'],
    ['الأبواب', 'The doors'],
    ['المطبخ', 'The kitchen'],
  ],
};

const anyStages: Pairs = [
  ['التجهيز', 'Preparation'],
  ['التأسيس', 'Groundwork'],
  ['التشطيب', 'Finishing'],
  ['التسليم', 'Handover'],
];

const exclusions: Partial<Record<string, Pairs>> = {
  painter: [
    ['علاج الرطوبة', 'Treating damp'],
    ['ترميم المحارة', 'Mending plaster'],
  ],
  builder: [
    ['تشوين الخامات', 'Carrying materials up'],
    ['السباكة والكهربا', 'Plumbing and wiring'],
  ],
  plumber: [
    ['السيراميك والمحارة', 'Tiles and plaster'],
    ['صاعد العمارة', "The building's mains"],
  ],
  electrician: [
    ['المحارة والدهان', 'Plaster and paint'],
    ['العدّاد والصاعد', 'The meter and mains'],
  ],
  ac: [
    ['المحارة والدهان', 'Plaster and paint'],
    ['السقالات', 'Scaffolding'],
  ],
  carpenter: [
    ['الدهان', 'Painting'],
    ['الزجاج', 'Glass'],
  ],
};

const anyExclusions: Pairs = [
  ['الخامات', 'Materials'],
  ['نقل العفش', 'Moving furniture'],
  ['شيل المخلّفات', 'Removing waste'],
  ['النضافة بعد الشغل', 'Cleaning afterwards'],
];

export const stageTitlesOf = (slug: string) => bilingual(stages[slug] ?? anyStages);

export const exclusionsOf = (slug: string) => bilingual([...anyExclusions, ...(exclusions[slug] ?? [])]);

export const feeDeduction: Bilingual = { ar: 'خصم رسوم المعاينة', en: 'Inspection fee deducted' };
