import { useReputationTexts } from './texts.ts';

/** Goes under a worker's name, on a dark panel. */
export function FaceChecked({ worker }: { worker: { isFaceChecked: boolean } }) {
  const t = useReputationTexts();
  return worker.isFaceChecked && <p className="text-sm text-petrol-200">{t('faceChecked')}</p>;
}
