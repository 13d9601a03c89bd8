import clsx from 'clsx';

/** A picture in an arch-shaped frame. `className` sets its size. */
export function Arch({
  picture,
  tint = 'bg-petrol-100',
  className,
}: {
  picture: string;
  tint?: string;
  className: string;
}) {
  return (
    <span className={clsx('flex flex-none items-end justify-center rounded-t-full rounded-b-[10%]', tint, className)}>
      <img
        src={picture}
        alt=""
        width={96}
        height={96}
        className="mb-[8%] aspect-square h-3/4 w-auto max-w-4/5 object-contain"
      />
    </span>
  );
}
