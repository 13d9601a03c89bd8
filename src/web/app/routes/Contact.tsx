import { Contact } from '../../features/landing/Contact.tsx';
import { useLandingTexts } from '../../i18n/landing.ts';
import { Page } from '../../ui/Page.tsx';

export default function ContactPage() {
  const t = useLandingTexts();
  return (
    <Page title={t('contactTitle')}>
      <Contact />
    </Page>
  );
}
