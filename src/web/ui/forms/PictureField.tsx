import { Image, ImagePlus, Trash2 } from 'lucide-react';
import { useControlTexts } from '../../i18n/controls.ts';
import { IconButton } from '../Button.tsx';
import { FilePicker, LocalPhoto } from '../pictures/Photo.tsx';

interface Props {
  /** The address of the picture that is already saved. */
  saved?: string | null;
  chosen?: Blob | null;
  hint?: string;
  isBusy?: boolean;
  onPick: (file: File) => void;
  onRemove?: () => void;
}

const frame = 'size-18 flex-none rounded-control bg-sand-100 object-contain';

/** One optional picture. */
export function PictureField({ saved, chosen, hint, isBusy, onPick, onRemove }: Props) {
  const t = useControlTexts();
  const hasOne = Boolean(chosen ?? saved);
  return (
    <div className="flex items-center gap-3">
      {chosen && <LocalPhoto photo={chosen} alt="" className={frame} />}
      {!chosen && saved && <img src={saved} alt="" className={frame} />}
      {!hasOne && <Image className={`${frame} p-5 text-muted`} />}
      <div className="grid flex-1 gap-1">
        <FilePicker icon={ImagePlus} isBusy={isBusy} onPick={([file]) => file && onPick(file)}>
          {t('choosePicture')}
        </FilePicker>
        {hint && <p className="text-xs text-muted">{hint}</p>}
      </div>
      {hasOne && onRemove && (
        <IconButton icon={Trash2} label={t('removePicture')} onClick={onRemove} className="text-danger" />
      )}
    </div>
  );
}
