import { Dialog } from '../Dialog.tsx';

export function PhotoDialog({
  title,
  url,
  onError,
  onClose,
}: {
  title: string;
  url: string | undefined;
  onError?: () => void;
  onClose: () => void;
}) {
  return (
    <Dialog title={title} isWide onClose={onClose}>
      <img
        src={url}
        alt={title}
        onError={onError}
        className="max-h-[70dvh] min-h-48 rounded-control bg-sand-100 object-contain"
      />
    </Dialog>
  );
}
