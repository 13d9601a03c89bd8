// What fills the rest of the console, and the workers' promotions.
import { addDays, cairoDay, DAY, HOUR } from '../../contract/rules/cairo-time.ts';
import { leaveMessage } from '../features/contact/leave-message.ts';
import { raiseFlag } from '../features/flags/raise-flag.ts';
import { addNote } from '../features/notes/add-note.ts';
import { promotionPhotos } from '../features/promotions/photos.ts';
import { savePromotion } from '../features/promotions/save-promotion.ts';
import type { Actor, Tx } from '../platform/context.ts';
import type { FileStore } from '../platform/files/file-store.ts';
import { leakingTap } from './pictures.ts';
import { ago } from './seed-jobs.ts';
import type { Member } from './seed-people.ts';

export async function playConsole(tx: Tx, files: FileStore, who: (mailbox: string) => Member): Promise<void> {
  const promote = (mailbox: string, title: string, description: string, price: number, photoKey?: string) =>
    savePromotion(tx, who(mailbox).id, undefined, {
      title,
      description,
      price,
      photoKey,
      endDate: addDays(cairoDay(tx.now), 21),
    });

  const tooCheap = await promote('walid', 'دهان شقة كاملة', 'أي مساحة، في يوم واحد.', 500);
  await promote('hamdy', 'صيانة التكييف قبل الصيف', 'غسيل الوحدتين، وقياس الفريون، وتسليك الصرف.', 300);
  await promote('ashraf', 'كشف على لوحة الكهربا', 'مراجعة المفاتيح والأحمال وربط الأطراف.', 150);
  const photo = await promotionPhotos.prepare(tx, await leakingTap(), 'image');
  for (const { path, content } of photo.files) await files.write(path, content);
  await promote(
    'worker',
    'تغيير خلاط المطبخ',
    'فك القديم وتركيب الجديد، مع ضمان شهر. الخلاط على العميل.',
    220,
    photo.key,
  );

  await raiseFlag(ago(tx, 6 * HOUR), who('heba'), { kind: 'promotion', subjectId: tooCheap, reason: 'السعر مش حقيقي' });
  await leaveMessage(ago(tx, 3 * HOUR), {
    name: 'حسام بدر',
    email: 'hossam@example.com',
    message: 'هل عندكم حدّاد في أسيوط؟ محتاج أركّب باب حديد.',
  });
}

export async function leaveNotes(tx: Tx, admin: Actor, who: (mailbox: string) => Member): Promise<void> {
  const leave = (age: number, mailbox: string, text: string) =>
    addNote(ago(tx, age), admin, { userId: who(mailbox).id }, text);
  await leave(9 * DAY, 'worker', 'بيفضّل المكالمات على الرسايل، وبيرد أسرع قبل الضهر.');
  await leave(2 * DAY, 'customer', 'جرس الباب عطلان. الصنايعي يتصل قبل ما يطلع.');
}
