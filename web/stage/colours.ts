/** Stages are light in both colour schemes, so these are the light scheme's colours. */
export const THOUGHT = '#17665f';
export const NOVELTY = '#bb1d57';
