import { ContactForm } from '../../../features/contact/ContactForm.tsx';
import { Contact } from '../../../features/landing/Contact.tsx';
import { useLandingTexts } from '../../../features/landing/texts.ts';
import { Page } from '../../../ui/Page.tsx';

export default function ContactPage() {
  const t = useLandingTexts();
  return (
    <Page title={t('contactTitle')} width="roomy">
      <div className="grid grid-cols-1 items-start gap-4 md:grid-cols-2">
        <Contact />
        <ContactForm />
      </div>
    </Page>
  );
}
