/** The name and limits of the recording format, apart from its schema so that the page need not load that. */
export const RECORDING_FORMAT = 'curveball-recording';
export const RECORDING_VERSION = 1;
export const MAX_GAMES = 100_000;
export const MAX_NOVELTIES = 200;
export const MAX_BRANCHES = 200;
export const MAX_NAME_LENGTH = 64;
/** In one game, and in characters. */
export const MAX_ORDERS = 1000;
export const MAX_ORDER_LENGTH = 200;
export const MAX_REPLY_LENGTH = 2000;
