/** Keeps the evidence of one trial, and says which inquiries each observation calls for. */
import type { Inquiry } from '../../../../engine/agents/repair/inquiry.ts';
import type { BirdsAction, Shot } from '../../actions.ts';
import type { BirdsObservation } from '../../observation.ts';
import type { BirdsRules } from '../../rulebook.ts';
import type { Field } from '../../state.ts';
import type { Sighting } from '../recognition.ts';
import { caseOf } from './case.ts';
import { Contacts, type SavedContacts } from './contacts.ts';
import { Flights, type SavedFlights } from './flights.ts';
import { Goals, type Ending } from './goals.ts';
import { inquireIntoLooks } from './looks.ts';
import { inquireIntoPoints } from './points.ts';

/** An action with what was seen before and after it, all the right way up. */
export interface Turn {
  readonly before: { readonly observation: BirdsObservation; readonly sighting: Sighting };
  readonly action: BirdsAction;
  /** Present where a bird was shot. */
  readonly shot?: Shot;
  readonly observation: BirdsObservation;
  readonly after: Field;
}

export interface SavedCasebook {
  readonly flights: SavedFlights;
  readonly contacts: SavedContacts;
  readonly endings: readonly Ending[];
}

export class Casebook {
  private readonly flights: Flights;
  private readonly contacts: Contacts;
  private readonly goals: Goals;
  private latest: { sensed: BirdsObservation; inquiries: Inquiry[] } | undefined;

  constructor(
    private readonly normal: BirdsRules,
    saved?: SavedCasebook,
  ) {
    this.flights = new Flights(normal, saved?.flights);
    this.contacts = new Contacts(normal, saved?.contacts);
    this.goals = new Goals(normal, saved?.endings);
  }

  save(): SavedCasebook {
    const { flights, contacts, goals } = this;
    return { flights: flights.save(), contacts: contacts.save(), endings: goals.endings };
  }

  open(sensed: BirdsObservation, { before, action, shot, observation, after }: Turn): void {
    const evidence =
      shot &&
      observation.shot &&
      caseOf({
        field: before.sighting.field,
        sky: before.observation.sky,
        shot,
        seen: observation.shot,
      });
    const bonus =
      observation.points -
      before.observation.points -
      (observation.shot?.scores ?? []).reduce((sum, it) => sum + it.points, 0);
    const isWon = observation.status === 'won';
    const inquiries = [
      ...(evidence
        ? [
            this.flights.inquireInto(evidence),
            inquireIntoPoints(this.normal, evidence, bonus, isWon ? after.birds.length : 0),
            this.contacts.inquireInto(evidence, this.flights),
          ]
        : []),
      ...(action.verb === 'give-up' ? [] : [this.goals.inquireInto(after, isWon)]),
    ];
    this.latest = { sensed, inquiries };
  }

  inquiriesInto(sensed: BirdsObservation): Inquiry[] {
    return [
      inquireIntoLooks(this.normal, sensed),
      ...(this.latest?.sensed === sensed ? this.latest.inquiries : []),
    ];
  }
}
