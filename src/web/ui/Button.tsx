import clsx from 'clsx';
import { LoaderCircle, type LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { Link } from 'react-router';

const variants = {
  /** The main action. A screen has at most one. */
  main: 'min-h-14 bg-amber-400 text-lg text-petrol-900 hover:brightness-95',
  primary: 'bg-petrol-700 text-white hover:bg-petrol-900',
  tint: 'bg-petrol-100 text-petrol-700 hover:bg-petrol-200',
  outline: 'border border-petrol-700 bg-white text-petrol-700 hover:bg-petrol-100',
  quiet: 'text-petrol-700 hover:bg-petrol-100',
  danger: 'bg-danger text-white hover:brightness-90',
  quietDanger: 'text-danger hover:bg-danger-100',
  onDark: 'border border-petrol-200 text-white hover:bg-white/10',
  quietOnDark: 'text-white hover:bg-white/10',
};

export interface Look {
  variant?: keyof typeof variants;
  icon?: LucideIcon;
  /** An icon that points forwards: it comes after the text, and is mirrored in Arabic. */
  onwardIcon?: LucideIcon;
  className?: string;
  children?: ReactNode;
}

export function buttonStyle(variant: Look['variant'] = 'primary', className?: string): string {
  return clsx(
    'inline-flex min-h-12 items-center justify-center gap-2 rounded-control px-4 py-1.5 text-center leading-snug font-bold transition',
    'disabled:border-sand-100 disabled:bg-sand-100 disabled:text-muted disabled:brightness-100',
    variants[variant],
    className,
  );
}

function Label({ icon: Icon, onwardIcon: Onward, children, isBusy }: Look & { isBusy?: boolean }) {
  return (
    <>
      {isBusy ? <LoaderCircle size={20} className="animate-spin" /> : Icon && <Icon size={20} />}
      {children}
      {Onward && <Onward size={20} className="mirrored" />}
    </>
  );
}

export function Button({
  variant,
  icon,
  onwardIcon,
  className,
  children,
  isBusy = false,
  onClick,
  ...rest
}: Look & ComponentProps<'button'> & { isBusy?: boolean }) {
  return (
    // A busy button is not disabled, because that would drop the keyboard's focus.
    <button
      type="button"
      aria-busy={isBusy}
      onClick={isBusy ? undefined : onClick}
      className={buttonStyle(variant, className)}
      {...rest}
    >
      <Label {...{ icon, onwardIcon, isBusy }}>{children}</Label>
    </button>
  );
}

export function ButtonLink({
  variant,
  icon,
  onwardIcon,
  className,
  children,
  ...rest
}: Look & ComponentProps<typeof Link>) {
  return (
    <Link className={buttonStyle(variant, className)} {...rest}>
      <Label {...{ icon, onwardIcon }}>{children}</Label>
    </Link>
  );
}

export function IconButton({
  icon: Icon,
  label,
  className,
  iconClassName,
  ...rest
}: ComponentProps<'button'> & { icon: LucideIcon; label: string; iconClassName?: string }) {
  return (
    <button
      type="button"
      aria-label={label}
      title={label}
      className={clsx('grid size-12 flex-none place-items-center rounded-control hover:bg-ink/5', className)}
      {...rest}
    >
      <Icon size={22} className={iconClassName} />
    </button>
  );
}
