/** With strict staff security, a staff login ends this many hours after it began. */
export const STRICT_LOGIN_HOURS = 12;

export const RECOVERY_CODE_DIGITS = 12;

/** `app` is a client that is not a browser, such as the mobile app. Both lists are stored, so they only grow. */
export const browsers = ['Edge', 'Opera', 'Samsung Internet', 'Firefox', 'Chrome', 'Safari', 'app'] as const;
export const systems = ['Android', 'iPhone', 'iPad', 'Windows', 'ChromeOS', 'Mac', 'Linux'] as const;

export type Browser = (typeof browsers)[number];
export type System = (typeof systems)[number];
