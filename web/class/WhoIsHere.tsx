import type { JSX } from 'preact';
import { optionOf } from '../documents/document.ts';
import { useDocuments } from '../documents/use-documents.ts';
import { Picker } from '../shell/Picker.tsx';
import { becomePerson, usePerson } from './person.ts';

/** For a computer that several people use: each goes on with their own answers. */
export function WhoIsHere(): JSX.Element | null {
  const [person, people = []] = [usePerson(), useDocuments('person')];
  if (!person || people.length === 0) return null;
  const options = people.map(optionOf);
  return (
    <div class="row who">
      {people.some(({ id }) => id !== person.id) && (
        <Picker
          label="You are"
          value={person.id ?? ''}
          options={person.id ? options : [['', 'A new person'], ...options]}
          onPick={(id) => void becomePerson(id)}
        />
      )}
      {person.id && (
        <button class="small" onClick={() => void becomePerson()}>
          {person.name ? `Not ${person.name}?` : 'Not you?'} Start as a new person
        </button>
      )}
    </div>
  );
}
