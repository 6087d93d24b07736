import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { chosenControls } from '../shell/embedding.ts';
import { acceptDrops } from '../shell/files.ts';
import type { WithDesk } from './desk.ts';
import { LevelEditor, PhysicsQuestion } from './LevelEditor.tsx';
import { Pickers } from './Pickers.tsx';
import { Playground } from './Playground.tsx';

export function Sandbox({ desk }: WithDesk): JSX.Element {
  useEffect(() => acceptDrops(([file]) => void desk.openFile(file)), [desk]);
  const { value: editing } = desk.editing;
  return (
    <>
      <Playground
        controller={desk.controller}
        controls={chosenControls}
        top={chosenControls.includes('pickers') && <Pickers desk={desk} />}
      />
      {editing && <LevelEditor desk={desk} {...editing} />}
      <PhysicsQuestion desk={desk} />
    </>
  );
}
