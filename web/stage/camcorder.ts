/** Pictures and clips of a stage. */
import { token } from '../shell/theme.ts';
import type { Theatre } from './theatre.ts';

const CLIP_TYPES = ['video/webm', 'video/mp4'];

export const clipType = (): string | undefined =>
  'MediaRecorder' in window
    ? CLIP_TYPES.find((it) => MediaRecorder.isTypeSupported(it))
    : undefined;

export function pictureOf(theatre: Theatre): Promise<Blob | null> {
  const { canvas, copy } = mirrorOf(theatre);
  theatre.app.render();
  copy();
  return new Promise((resolve) => canvas.toBlob(resolve));
}

/** Films until the returned function is called. */
export function film(theatre: Theatre, type: string): () => Promise<Blob> {
  const { canvas, copy } = mirrorOf(theatre);
  const recorder = new MediaRecorder(canvas.captureStream(30), { mimeType: type });
  const clip = new Promise<Blob>(
    (resolve) => (recorder.ondataavailable = ({ data }) => resolve(data)),
  );
  theatre.onDrawn = copy;
  theatre.redraw();
  recorder.start();
  return () => {
    theatre.onDrawn = undefined;
    recorder.stop();
    return clip;
  };
}

/** A stage is see-through, and under WebGL can be read only just after it is drawn. */
function mirrorOf({ app }: Theatre): { canvas: HTMLCanvasElement; copy: () => void } {
  const source = app.canvas;
  const canvas = Object.assign(document.createElement('canvas'), {
    width: source.width,
    height: source.height,
  });
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  context.fillStyle = token('well');
  const copy = (): void => {
    context.fillRect(0, 0, canvas.width, canvas.height);
    context.drawImage(source, 0, 0, canvas.width, canvas.height);
  };
  return { canvas, copy };
}
