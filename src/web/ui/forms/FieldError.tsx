import { CircleAlert } from 'lucide-react';

export function FieldError({ id, children }: { id?: string; children?: string }) {
  if (!children) return null;
  return (
    <p id={id} role="alert" className="flex gap-1.5 text-sm font-bold text-danger">
      <CircleAlert size={18} className="mt-0.5" />
      {children}
    </p>
  );
}
