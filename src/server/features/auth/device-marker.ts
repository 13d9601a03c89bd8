// A browser keeps its marker in a cookie. A client that cannot rely on cookies makes its own, and sends it as a field.
import { MINUTE } from '../../../contract/rules/cairo-time.ts';
import type { Context } from '../../platform/context.ts';
import { type Allowance, throttle } from '../../platform/counters.ts';
import type { Cookies } from '../../platform/http/route.ts';
import { randomToken } from '../../platform/keys.ts';
import { type Device, DEVICE_LIFE, findKnownDevice, type LoginName } from '../accounts/known-devices.ts';

const DEVICE_COOKIE = 'taamol_device';

const excusedCalls: Allowance = { name: 'known-device', times: 200, per: 10 * MINUTE };

interface DeviceCall<Body = object> extends Context {
  address: string;
  userAgent: string | undefined;
  cookies: Cookies;
  body: Body & { deviceMarker?: string };
}

function markerOf({ body, cookies }: DeviceCall): string | undefined {
  return body.deviceMarker ?? (cookies.get(DEVICE_COOKIE) || undefined);
}

/** The id of the calling device, if it is known to the account. */
export function knownDeviceOf(call: DeviceCall, account: LoginName): Promise<string | undefined> {
  return findKnownDevice(call, account, markerOf(call));
}

/** Runs work that may store the device's marker. If it succeeds, a browser is told to keep that marker. */
export async function withDevice<Result>(call: DeviceCall, work: (device: Device) => Promise<Result>): Promise<Result> {
  const presented = markerOf(call);
  const marker = presented ?? randomToken();
  const { address, userAgent } = call;
  const result = await work({ marker, hasPresentedMarker: presented !== undefined, address, userAgent });
  if (!call.body.deviceMarker) call.cookies.set(DEVICE_COOKIE, marker, DEVICE_LIFE);
  return result;
}

/** A stranger on the same carrier can use up an address's calls, but not those that an account's known devices have. */
export async function excuse(context: Context, loginName: string): Promise<true> {
  await throttle(context, excusedCalls, loginName);
  return true;
}

/** For the extras of a route that names an email. */
export const excusingKnownDevices = {
  async isExcused(call: DeviceCall<{ email: string }>): Promise<boolean> {
    const { email } = call.body;
    return Boolean(await knownDeviceOf(call, { email })) && excuse(call, email);
  },
};
