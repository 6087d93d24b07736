import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { capitalise, counted } from '../../engine/base/text.ts';
import { DOMAIN_WORLD } from '../../engine/world/registry.ts';
import { CodeBox } from '../editor/CodeBox.tsx';
import { Dialog } from '../shell/Dialog.tsx';
import { FileButton } from '../shell/FileButton.tsx';
import type { DomainReading } from '../worker/studio-host.ts';
import type { Draft } from './intake.ts';
import type { Workshop } from './workshop.ts';

interface DomainDialogProps {
  workshop: Workshop;
  draft: Draft;
  onDraft: (draft: Draft) => void;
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
  draft,
  onDraft,
  onFiles,
  onClose,
}: DomainDialogProps): JSX.Element {
  const [refusal, setRefusal] = useState<
    { of: Draft; fault: Extract<DomainReading, { reason: string }> } | undefined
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
      <div class="studio-sources">
        {(['domain', 'problem'] as const).map((part) => (
          <section key={part} class="form">
            <h3 class="eyebrow">{part}</h3>
            <CodeBox
              label={capitalise(part)}
              hint={HINTS[part]}
              text={draft[part]}
              fault={fault?.part === part ? fault : undefined}
              onEdit={(text) => onDraft({ ...draft, [part]: text })}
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
