// Reads a place from what phones share. Google documents neither `data=` nor `pb=`, so those forms may change.
import { cleanLine, latinDigits } from '../input.ts';
import { mapLinkTo } from './points.ts';

export interface Place {
  lat: number;
  long: number;
  /** It is only the centre of a view, which can be kilometres from the pin. */
  isApproximate: boolean;
}

export type PlaceProblem = 'shortLink' | 'noCoordinates' | 'invalid';

type Point = [lat: number, long: number];

const NUMBER = String.raw`-?\d+(?:\.\d+)?`;
const PAIR = new RegExp(String.raw`^(?:loc:)?[ +(]*(${NUMBER}) ?,[ +]*(${NUMBER})(?=$|[,;() +])`);
const angle = (sides: string) => String.raw`(\d+)° ?(\d+)['′’‘] ?(\d+(?:\.\d+)?)(?:["″”“]|'') ?([${sides}])`;
const DEGREES = new RegExp(`^${angle('NS')}[ ,+]*${angle('EW')}`, 'i');

const LINK = /geo:\S+|(?:https?:\/\/)?(?:[a-z\d-]+\.)+[a-z]{2,}[/?]\S*/i;
const SHORT_HOST = /^(maps\.app\.goo\.gl|goo\.gl|g\.co|maps\.apple)$/;
const GOOGLE_HOST = /(^|\.)google\.(com?\.)?[a-z]{2,3}$/;

export function readPlace(pasted: string): Place | PlaceProblem {
  // The space after a comma is part of the link.
  const text = latinDigits(cleanLine(pasted))
    .replaceAll('٫', '.')
    .replaceAll('،', ',')
    .replace(/(?<=\d), (?=-?\d)/g, ',');
  const link = LINK.exec(text)?.[0].replace(/[.,)»]+$/, '');
  if (!link) return readLoosely(text);

  if (/^geo:/i.test(link)) {
    const [own = '', query] = link.slice('geo:'.length).split('?');
    const point = pointIn(new URLSearchParams(query).get('q')) ?? pointIn(own);
    // In a geo: link, 0,0 means "search for this name".
    return placeOf(point?.some(Boolean) ? point : undefined);
  }

  const url = parseUrl(link);
  if (!url) return 'invalid';
  if (SHORT_HOST.test(url.hostname)) {
    const inner = url.searchParams.get('link');
    return inner ? readPlace(inner) : 'shortLink';
  }
  const first = (...names: string[]) => names.map((name) => pointIn(url.searchParams.get(name))).find(Boolean);
  // On Apple's maps `ll` is the pin, and on Google's only the centre.
  if (url.hostname === 'maps.apple.com')
    return placeOf(first('daddr', 'destination', 'coordinate', 'll', 'q'), first('center', 'sll'));
  return GOOGLE_HOST.test(url.hostname) ? readGoogle(url, first) : readLoosely(link);
}

/** Reads text from any other source: `@lat,long`, `maps?q=lat,long`, or coordinates among words. */
function readLoosely(text: string): Place | PlaceProblem {
  const after = (mark: RegExp) => pointIn(text.split(mark)[1]);
  const amongWords = pointIn(/(?<=^|[ :])-?\d+(\.\d+,-?\d+\.\d|°).*/.exec(text)?.[0]);
  return placeOf(after(/maps\?q=/) ?? amongWords, after(/@/), 'invalid');
}

function readGoogle(url: URL, first: (...names: string[]) => Point | undefined): Place | PlaceProblem {
  const path = decode(url.pathname);
  const whole = path + decode(url.search);
  const last = (latMark: string, longMark: string, isLongFirst = false): Point | undefined => {
    const marks = isLongFirst ? [longMark, latMark] : [latMark, longMark];
    const found = [...whole.matchAll(new RegExp(marks.map((mark) => `!${mark}d(${NUMBER})`).join(''), 'g'))].at(-1);
    return found && [Number(found[isLongFirst ? 2 : 1]), Number(found[isLongFirst ? 1 : 2])];
  };

  const stops = path
    .replace(/\/$/, '')
    .split(/\/(?:dir|place|search)\//)[1]
    ?.split('/')
    .filter((part) => !/^(@|data=)/.test(part));
  // With fewer points than named stops, the last point may be the start.
  const named = stops?.filter((stop) => !pointIn(stop)).length ?? 0;
  const lastStop = whole.split(/!1d-?[\d.]+!2d/).length > named ? last('2', '1', true) : undefined;
  const isRoute = path.includes('/dir/');
  const destination = first('destination', 'daddr') ?? (isRoute ? (pointIn(stops?.at(-1)) ?? lastStop) : undefined);
  const pin = destination ?? last('3', '4') ?? first('q', 'query') ?? (isRoute ? undefined : pointIn(stops?.[0]));

  const [, view] = path.split('/@');
  // Street View's point is where the camera stands.
  const camera = view?.includes(',3a,') ? pointIn(view) : undefined;
  return placeOf(
    pin ?? camera,
    first('ll', 'viewpoint', 'center') ?? pointIn(view?.split('/')[0]) ?? last('3', '2', true),
  );
}

function placeOf(pin: Point | undefined, centre?: Point, ifNone: PlaceProblem = 'noCoordinates'): Place | PlaceProblem {
  const [lat, long] = pin ?? centre ?? [];
  if (lat === undefined || long === undefined) return ifNone;
  return Math.abs(lat) > 90 || Math.abs(long) > 180 || (!lat && !long) ? 'invalid' : { lat, long, isApproximate: !pin };
}

function pointIn(text: string | null | undefined): Point | undefined {
  const pair = PAIR.exec(text ?? '');
  if (pair) return [Number(pair[1]), Number(pair[2])];
  const parts = DEGREES.exec(text ?? '');
  return parts ? [toDegrees(parts.slice(1, 5)), toDegrees(parts.slice(5))] : undefined;
}

function toDegrees([degrees, minutes, seconds, side = '']: string[]): number {
  const size = Number(degrees) + Number(minutes) / 60 + Number(seconds) / 3600;
  return Number(size.toFixed(6)) * (/[SW]/i.test(side) ? -1 : 1);
}

/** Not `URL.parse`, which older phones lack. */
function parseUrl(link: string): URL | undefined {
  try {
    return new URL(/^https?:/i.test(link) ? link : `https://${link}`);
  } catch {
    return undefined;
  }
}

/** Decodes percent escapes. A broken one does not stop the others from being decoded. */
function decode(text: string): string {
  return new URLSearchParams(`text=${text.replaceAll('&', '%26')}`).get('text') ?? '';
}

/** Where a map link in a message leads. A short one is opened as it is, by the reader's own phone. */
export function mapLinkIn(text: string): string | undefined {
  const link = LINK.exec(text)?.[0];
  const place = link ? readPlace(text) : 'invalid';
  if (typeof place !== 'string') return mapLinkTo(place.lat, place.long);
  return link && place === 'shortLink' ? parseUrl(link)?.href : undefined;
}
