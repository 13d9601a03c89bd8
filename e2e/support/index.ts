export { expect, test } from './fixtures.ts';
export { openLive, stopClock } from './live-pages.ts';
export { button, field, link, pickDistrict, sheet, tableRow } from './locators.ts';
export { loseNextAnswer } from './lose-answer.ts';
export { photo } from './photo.ts';
export { password } from './scene.ts';
export { slowStorage } from './slow-storage.ts';
export { withoutReading } from './without-reading.ts';
