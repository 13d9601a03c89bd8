import { defineTexts } from '../../i18n/define-texts.ts';

export const useObstacleTexts = defineTexts({
  notYet: { ar: 'مينفعش يتمسح دلوقتي', en: 'It cannot be deleted yet' },
  job: { ar: 'في شغلانة لسه ما خلصتش', en: 'A job is still open' },
  order: { ar: 'في طلب من المتجر لسه ما خلصش', en: 'An order is still open' },
  debt: { ar: 'في عمولة لسه ما اتدفعتش', en: 'Commission is still owed' },
  payable: { ar: 'في رصيد على الموقع لسه ما اتدفعش للصنايعي', en: 'The site has yet to pay out a balance' },
  deposit: { ar: 'في عربون لسه ما رجعش للعميل', en: 'A deposit has yet to be returned to its customer' },
  warranty: { ar: 'في شغلانة لسه في الضمان', en: 'A job is still under warranty' },
  complaint: { ar: 'في شكوى أو بلاغ لسه مفتوح', en: 'A case or a report is still open' },
  ownCase: {
    ar: 'في شكوى مفتوحة على شغلانة من شغلاناتك. هنبلّغك أول ما تتقفل، ولو مستعجل كلّمنا',
    en: 'A case is open on one of your jobs. We will tell you once it is closed, or you can contact us',
  },
  clerk: { ar: 'حسابات الفريق ما يمسحهاش غير مالك', en: 'Only an owner can delete a staff account' },
  lastAdmin: { ar: 'ده آخر حساب مالك في الموقع', en: "It is the site's last owner" },
});
