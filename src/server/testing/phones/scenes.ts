// The scenes of the routes that send a code to a number, or take one back.
import { newEmail, newIdNumber, PASSWORD } from '../people.ts';
import { enrol, enrolmentForm } from './enrolments.ts';
import { newNumber } from './stand-ins.ts';

export function phoneScenes(site) {
  const unused = {
    idDigits: undefined,
    emailChallenge: undefined,
    emailOtp: undefined,
    isNewNumber: undefined,
    isByEmail: undefined,
  };

  async function confirmed() {
    const person = await site.phoneCustomer();
    await site.confirmByCode(person);
    return person;
  }

  async function codeToLogIn(phone) {
    const { challenge, otp } = await site.askForCode(phone);
    return { ...unused, challenge, otp };
  }

  async function ownerWithEmail() {
    const [person, phone] = [await site.customer(), newNumber()];
    await person.call('POST /api/Account/confirmation', { password: PASSWORD });
    await person.call('PUT /api/Account/login-phone', await site.proveNumber(person, phone));
    return codeToLogIn(phone);
  }

  async function newEmailProved() {
    const [as, email] = [await confirmed(), newEmail()];
    const { challenge } = await as.call('POST /api/Account/email/start', { email });
    return { as, challenge, otp: await site.codeFor(email) };
  }

  async function newNumberProved() {
    const as = await confirmed();
    return { as, ...(await site.proveNumber(as, newNumber())) };
  }

  async function claim() {
    const { id: userId, phone } = await site.phoneCustomer();
    await site.suspend({ id: userId });
    await (await site.askForCode(phone)).verify({ isNewNumber: true, displayName: 'كريم' });
    const [{ id }] = (await site.asAdmin(`GET /api/admin/people/${userId}`)).claims;
    return { userId, id, isGranted: true };
  }

  async function enrolled() {
    const { id: userId, front, back } = await enrol(site);
    // So that it can be invited again without moving the clock.
    await site.db
      .updateTable('enrolments')
      .set({ invitedAt: new Date(0) })
      .where('userId', '=', userId)
      .execute();
    return { userId, front, back, phone: newNumber(), idNumber: newIdNumber() };
  }

  const makers = [
    [/POST \/api\/admin\/enrolments$/, () => enrolmentForm(site)],
    [/enrolments\/\{/, enrolled],
    [/enrolled-faces/, async () => ({ from: await (await enrol(site)).view() })],
    [/Account\/phone\/email-code/, ownerWithEmail],
    [/Account\/(phone\/|challenge-status)/, () => codeToLogIn(newNumber())],
    [/Account\/confirmation$/, async () => ({ as: await site.customer(), challenge: undefined, otp: undefined })],
    [
      /Account\/(confirmation\/code|(email|login-phone)\/start)/,
      async () => ({ as: await confirmed(), phone: newNumber() }),
    ],
    [/PUT \/api\/Account\/email/, newEmailProved],
    [/PUT \/api\/Account\/login-phone/, newNumberProved],
    [
      /people.*login-phone/,
      async () => ({ userId: (await site.phoneCustomer()).id, loginPhone: newNumber(), removesEmailAndPassword: true }),
    ],
    [/people.*claims/, claim],
  ];

  // Another route's scene may have set the daily cap to nothing.
  const liftCap = () => site.asAdmin('PUT /api/admin/messaging', { dailyCap: 1_000_000 });
  return makers.map(([pattern, make]) => [pattern, () => liftCap().then(make)]);
}
