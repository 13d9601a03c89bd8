import { expect, test } from 'vitest';
import { blocksOf } from './page-blocks.ts';

test('lines become headings, lists and paragraphs, however they were pasted', () => {
  expect(blocksOf('# عنوان\r\n\r\n  - أ\r\n•\tب\r\n<b>-5%</b>\n#1\n## Two\n* c')).toEqual([
    { kind: 'heading', text: 'عنوان' },
    { kind: 'list', items: ['أ', 'ب'] },
    { kind: 'paragraph', text: '<b>-5%</b>' },
    { kind: 'paragraph', text: '#1' },
    { kind: 'heading', text: 'Two' },
    { kind: 'list', items: ['c'] },
  ]);
});
