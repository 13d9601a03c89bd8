import { blocksOf } from '../../../contract/rules/page-blocks.ts';
import { UserText } from '../../ui/Text.tsx';

export function Prose({ text, dir }: { text: string; dir: 'rtl' | 'ltr' }) {
  const write = (words: string) => <UserText dir={dir}>{words}</UserText>;
  return (
    <div dir={dir} className="flex flex-col gap-3 leading-relaxed">
      {blocksOf(text).map((block, index) => {
        if (block.kind === 'list') {
          return (
            <ul key={index} className="flex list-disc flex-col gap-1.5 ps-5 marker:text-petrol-700">
              {block.items.map((item, place) => (
                <li key={place}>{write(item)}</li>
              ))}
            </ul>
          );
        }
        return block.kind === 'heading' ? (
          <h2 key={index} className="text-lg text-petrol-700 not-first:mt-3">
            {write(block.text)}
          </h2>
        ) : (
          <p key={index}>{write(block.text)}</p>
        );
      })}
    </div>
  );
}
