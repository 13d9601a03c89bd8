// A login keeps only the names of its browser and system, which is enough for its owner to recognise it.
import { type Browser, browsers, type System, systems } from '../../../../contract/rules/logins.ts';

// Each list is tried in its order, since a user agent also names those that it descends from.
const browserMarks: Record<Browser, RegExp> = {
  Edge: /Edg(e|A|iOS)?\//,
  Opera: /OPR\/|OPT\/|Opera/,
  'Samsung Internet': /SamsungBrowser\//,
  Firefox: /Firefox\/|FxiOS\//,
  Chrome: /Chrome\/|CriOS\//,
  Safari: /Safari\//,
  app: /^Dart\/|^Dalvik\/|^okhttp\/|CFNetwork\//,
};

const systemMarks: Record<System, RegExp> = {
  Android: /Android/,
  iPhone: /iPhone/,
  iPad: /iPad/,
  Windows: /Windows/,
  ChromeOS: /CrOS/,
  Mac: /Macintosh/,
  Linux: /Linux/,
};

export function describeDevice(userAgent = ''): { browser: Browser | null; system: System | null } {
  return {
    browser: browsers.find((name) => browserMarks[name].test(userAgent)) ?? null,
    system: systems.find((name) => systemMarks[name].test(userAgent)) ?? null,
  };
}
