/** Does everything look as the believed rules say: the way up, the colours, the kinds, the slingshot's side? */
import type { Adjustment, Inquiry } from '../../../../engine/agents/repair/inquiry.ts';
import type { Surprise } from '../../../../engine/agents/surprise.ts';
import { own, type JsonObject } from '../../../../engine/base/json.ts';
import { capitalise, listInWords } from '../../../../engine/base/text.ts';
import { GROUND, traitsOf } from '../../kinds.ts';
import type { BirdsObservation } from '../../observation.ts';
import type { BirdsRules } from '../../rulebook.ts';
import { targetsIn } from '../../state.ts';
import { noiseOf, rulesUnder, setting } from '../believed.ts';
import { brightnessOf, colourDistance } from '../../../../engine/base/colours.ts';
import { isRecoloured, recognise, type Sighting, type Stranger } from '../recognition.ts';
import { turned, upright } from '../upright.ts';
import { figure, isMadeUp, kindInWords } from '../../wording.ts';
import { fixed, quick, WRONG } from './plain.ts';

interface Look extends Sighting {
  readonly rules: BirdsRules;
  readonly isBlurred: boolean;
  readonly isBackToFront: boolean;
}

/** Noise of a given size puts no corner further off than this many times that. */
const MOST_BLUR = 1.5;
const NOISE_GUESSES = [2, 3, 5];
/** A colour this near to a known one is taken for a shade of it. */
const SHADE = 50;
const MOST_FINDINGS = 20;
const TURNS = [
  'the right way up',
  'turned a quarter clockwise',
  'upside down',
  'turned a quarter anticlockwise',
];

export function inquireIntoLooks(normal: BirdsRules, sensed: BirdsObservation): Inquiry {
  const lookUnder = (patches: readonly JsonObject[]): Look => {
    const rules = rulesUnder(normal, patches);
    const sighting = recognise(rules, upright(sensed, rules.senses.rotate));
    const { field, blur, isAskew } = sighting;
    const targets = targetsIn(rules, field);
    const isOnTheRight =
      !isAskew &&
      field.birdsSpent === 0 &&
      targets.length > 0 &&
      targets.every(({ x }) => x < field.sling[0]);
    return {
      ...sighting,
      rules,
      isBlurred: blur > MOST_BLUR * noiseOf(rules),
      isBackToFront: isOnTheRight && rules.layout.slingSide === 'left',
    };
  };
  return quick('looks', (patches) => {
    const surprise = surpriseAt(lookUnder(patches));
    return (
      surprise && {
        surprise,
        isCertain: true,
        isSmooth: false,
        depth: MOST_FINDINGS,
        residuals(under) {
          const { isAskew, isBlurred, isBackToFront, strangers, misshapen } = lookUnder(under);
          const faults = isAskew
            ? [10 * MOST_FINDINGS]
            : isBlurred
              ? [2 * MOST_FINDINGS]
              : [...strangers.map(() => 1), Number(isBackToFront)];
          return [
            ...faults.map((it) => [WRONG * it]),
            [Math.min(1, misshapen.length / MOST_FINDINGS)],
          ];
        },
        adjustments: (under) => adjustmentsFor(lookUnder(under)),
      }
    );
  });
}

function surpriseAt({
  rules,
  field,
  isAskew,
  isBlurred,
  isBackToFront,
  strangers,
}: Look): Surprise | undefined {
  const unusual = (text: string): Surprise => ({ kind: 'unusual-start', text, places: [] });
  if (isAskew) return unusual('The ground is not at the bottom.');
  if (isBlurred) return unusual('Everything looks blurred.');
  if (strangers.some(({ kind }) => kind === GROUND)) return unusual('The colours have changed.');
  if (strangers.length > 0) {
    const kinds = [...new Set(strangers.map(({ kind }) => `a ${kindInWords(rules, kind)}`))];
    const places = strangers.map(({ place }) => turned(place, -rules.senses.rotate));
    // A new body is noted as a sight of the scene too, under this key.
    const key = `new body ${strangers.at(-1)?.kind}`;
    return {
      kind: 'unknown-thing',
      key,
      text: `I see something new: ${listInWords(kinds)}.`,
      places,
    };
  }
  return isBackToFront
    ? { ...unusual('The pigs are behind the slingshot.'), places: [field.sling] }
    : undefined;
}

function adjustmentsFor({ rules, isAskew, isBlurred, blur, strangers }: Look): Adjustment[] {
  if (isAskew)
    return TURNS.map((words, rotate) =>
      fixed('view', 1, { senses: { rotate } }, `My view is ${words}.`),
    );
  if (isBlurred) {
    const guesses = NOISE_GUESSES.map((times) => Number((times * blur).toPrecision(1)));
    return guesses.map((noise) =>
      fixed('noise', noise, { senses: { noise } }, `What I see may be off by ${figure(noise)}.`),
    );
  }
  return [
    ...(isRecoloured(rules, strangers) ? recolouring(rules, strangers) : []),
    ...strangers.filter(({ kind }) => kind !== GROUND).map((it) => newKind(rules, it)),
    fixed('side', 1, { layout: { slingSide: 'right' } }, 'The slingshot stands on the right now.'),
  ];
}

/** Where even the ground has changed colour, strangers are old kinds: each the nearest in brightness that has its outline. */
function recolouring(rules: BirdsRules, strangers: readonly Stranger[]): Adjustment[] {
  const recolour: Record<string, string> = {};
  const pairs = strangers.flatMap(({ colour, fits, kind: stranger }) =>
    fits.map((kind) => ({
      stranger,
      kind,
      colour,
      off: Math.abs(brightnessOf(colour) - brightnessOf(traitsOf(rules, kind).colour)),
    })),
  );
  const placed = new Set<string>();
  for (const { stranger, kind, colour } of pairs.sort((a, b) => a.off - b.off)) {
    if (placed.has(stranger) || own(recolour, kind) || own(rules.senses.recolour, kind)) continue;
    placed.add(stranger);
    recolour[kind] = colour;
  }
  const kinds = Object.keys(recolour);
  const claim = `Only the colours are new: I know the ${listInWords(kinds.map((it) => kindInWords(rules, it)))} by outline and brightness.`;
  return kinds.length > 0
    ? [fixed(`colours of ${kinds.join()}`, 0.5, { senses: { recolour } }, claim)]
    : [];
}

function newKind(
  rules: BirdsRules,
  { kind, section, colour, fits, solid, radius = 0 }: Stranger,
): Adjustment {
  const name = kindInWords(rules, kind);
  if (section === 'scenery') {
    const { friction, bounce } = traitsOf(rules, GROUND);
    return fixed(
      kind,
      1,
      setting([section, kind], { colour, solid, friction, bounce }),
      `The ${name} is fixed in its place.`,
    );
  }
  const known = (fits.length > 0 ? fits : Object.keys(rules[section])).filter(
    (it) => !isMadeUp(it),
  );
  const like =
    known.find((it) => colourDistance(colour, traitsOf(rules, it).colour) < SHADE) ??
    known[0] ??
    '';
  const entry = {
    like,
    colour,
    ...(section === 'birds' && fits.length === 0 && { radius: Number(radius.toFixed(3)) }),
  };
  return fixed(
    kind,
    1,
    setting([section, kind], entry),
    `${capitalise(`the ${name}`)} behaves like a ${kindInWords(rules, like)}.`,
  );
}
