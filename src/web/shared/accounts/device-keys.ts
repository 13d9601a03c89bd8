// Storage keys that belong to one feature, and that handing the device to another user must also know.

/** In `localStorage`: the dialog that offers to install the app was dismissed. */
export const DOWNLOAD_DISMISSED_KEY = 'taamol_download_dismissed';

/** In IndexedDB: the chat messages that are not sent yet. */
export const OUTBOX_KEY = 'outbox';
