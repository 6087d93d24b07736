/** Which trials a battery has, and in what order. */

export interface Design<Subject = unknown> {
  /** The novelties; null stands for trials without one. */
  readonly subjects: readonly (Subject | null)[];
  /** For each subject. */
  readonly trials: number;
  /** Whether as many trials without novelty are added, where no subject is null; by default they are. */
  readonly controls?: boolean;
}

/** One trial of a battery. */
export interface Job {
  /** An index into `subjects`; one past their end is a control trial. */
  readonly subject: number;
  readonly trial: number;
}

/** An agent can time its reports without looking. Only trials in which nothing changes expose that. */
function controlsIn({ subjects, trials, controls = true }: Design): number {
  return controls && !subjects.includes(null) ? trials : 0;
}

/** The number of trials. */
export function sizeOf(design: Design): number {
  return design.trials * design.subjects.length + controlsIn(design);
}

/** Trial by trial across the subjects, so that results so far cover them evenly; then the controls. */
export function jobsOf(design: Design): Job[] {
  const { length } = design.subjects;
  return [
    ...Array.from({ length: design.trials * length }, (_job, index) => ({
      subject: index % length,
      trial: Math.floor(index / length),
    })),
    ...Array.from({ length: controlsIn(design) }, (_job, trial) => ({ subject: length, trial })),
  ];
}
