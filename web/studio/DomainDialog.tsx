import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { capitalise, counted } from '../../engine/base/text.ts';
import { DOMAIN_WORLD } from '../../engine/world/registry.ts';
import { optionOf } from '../documents/document.ts';
import { useDocuments } from '../documents/use-documents.ts';
import { CodeBox } from '../editor/CodeBox.tsx';
import { Dialog } from '../shell/Dialog.tsx';
import { FileButton } from '../shell/FileButton.tsx';
import { Picker } from '../shell/Picker.tsx';
import type { DomainReading } from '../worker/studio-host.ts';
import { Pasted } from './pasted.ts';
import type { Sources } from './project.ts';
import type { Workshop } from './workshop.ts';

interface DomainDialogProps {
  workshop: Workshop;
  pasted: Pasted;
  /** Shows other texts in place of these. */
  onSwitch: (pasted: Pasted) => void;
  onFiles: (files: File[]) => void;
  onClose: () => void;
}

const HINTS = {
  domain: '(define (domain …) …)',
  problem: '(define (problem …) …), which testing needs',
};
const MOST_WARNINGS = 8;

export function DomainDialog({
  workshop,
  pasted,
  onSwitch,
  onFiles,
  onClose,
}: DomainDialogProps): JSX.Element {
  const draft = pasted.sources.value;
  const saved = useDocuments('domain') ?? [];
  const [refusal, setRefusal] = useState<
    { of: Sources; fault: Extract<DomainReading, { reason: string }> } | undefined
  >(undefined);
  const fault = refusal?.of === draft ? refusal.fault : undefined;
  const use = async (): Promise<void> => {
    const reading = await workshop.clerk.ask<DomainReading>((host) =>
      host.readDomain({
        domain: draft.domain,
        problem: draft.problem.trim() ? draft.problem : undefined,
      }),
    );
    if ('reason' in reading) return setRefusal({ of: draft, fault: reading });
    const { domain, warnings } = reading;
    // The dialog stays until then, so that nothing more is done to the world that is being left.
    await workshop.goTo({ world: DOMAIN_WORLD, domain }).finally(onClose);
    const which = warnings.length > MOST_WARNINGS ? `. The first ${MOST_WARNINGS}` : '';
    if (warnings.length > 0)
      workshop.notice.value = {
        text: `It was read with ${counted(warnings.length, 'warning')}${which}:`,
        details: warnings.slice(0, MOST_WARNINGS),
      };
  };
  return (
    <Dialog title="A domain of your own, in PDDL or TSAL" onClose={onClose}>
      {saved.length > 0 && (
        <Picker
          isStacked
          label="Your pasted domains"
          value={saved.find(({ id }) => id === pasted.autosave.id)?.id ?? ''}
          options={[['', 'A new one'], ...saved.map(optionOf)]}
          onPick={(id) =>
            void pasted.autosave
              .flush()
              .then(() => onSwitch(new Pasted(saved.find((it) => it.id === id))))
          }
        />
      )}
      <div class="studio-sources">
        {(['domain', 'problem'] as const).map((part) => (
          <section key={part} class="form">
            <h3 class="eyebrow">{part}</h3>
            <CodeBox
              label={capitalise(part)}
              hint={HINTS[part]}
              text={draft[part]}
              owner={pasted}
              fault={fault?.part === part ? fault : undefined}
              onEdit={(text) => pasted.change({ [part]: text })}
            />
          </section>
        ))}
      </div>
      <div class="row">
        <button
          class="primary"
          disabled={draft.domain.trim() === ''}
          onClick={() => void workshop.attempt(use)}
        >
          Use this domain
        </button>
        <FileButton multiple onFiles={onFiles}>
          Open its files
        </FileButton>
      </div>
    </Dialog>
  );
}
