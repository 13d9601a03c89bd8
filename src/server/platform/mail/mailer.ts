export interface Mail {
  to: string;
  subject: string;
  text: string;
  html: string;
}

export type Mailer = (mail: Mail) => Promise<void>;

const TIMEOUT_MS = 20_000;

export async function smtpMailer(url: string, from: string): Promise<Mailer> {
  const { createTransport } = await import('nodemailer');
  const transport = createTransport({
    url,
    connectionTimeout: TIMEOUT_MS,
    greetingTimeout: TIMEOUT_MS,
    socketTimeout: TIMEOUT_MS,
  });
  return async (mail) => {
    await transport.sendMail({ ...mail, from, to: { name: '', address: mail.to } });
  };
}

export const consoleMailer: Mailer = ({ to, subject, text }) => {
  console.log(`\nMail to ${to}: ${subject}\n${text}\n`);
  return Promise.resolve();
};
