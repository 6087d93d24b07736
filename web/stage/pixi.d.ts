/** Lets Pixi run under a content security policy that forbids `eval`. It ships no types. */
declare module 'pixi.js/unsafe-eval';
