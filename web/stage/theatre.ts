import 'pixi.js/unsafe-eval';
import { Application, Sprite, Texture, CanvasSource } from 'pixi.js';
import { prefersReducedMotion } from '../shell/theme.ts';
import { paint, type Figure } from './figure.ts';

/** Texture pixels for each unit of a figure, enough for a zoomed view on a dense screen. */
const DETAIL = 3;
/** Every GPU takes textures of this size. */
const MAX_TEXTURE_SIZE = 2048;

interface Tween {
  readonly start: number;
  readonly ms: number;
  readonly update: (progress: number) => void;
  readonly finish: () => void;
}

export const easeInOut = (t: number): number => t * t * (3 - 2 * t);
export const easeOut = (t: number): number => 1 - (1 - t) * (1 - t);

/** WebGL that has failed once is not tried again. */
let trustsWebGl: boolean | undefined;

/** A Pixi application that fills its host and draws only while something changes. */
export class Theatre {
  /** Called before each drawing, with the milliseconds since the last; true asks for another. */
  onFrame: (elapsed: number) => boolean = () => false;
  onDrawn: (() => void) | undefined;
  /** Called when the browser has taken the drawing context away. Only a new theatre can go on. */
  onLost: () => void = () => undefined;
  /** Whether motion is being skipped. */
  isHurried = false;
  private readonly tweens = new Set<Tween>();
  /** Each ends a wait that stands in for a tween. */
  private readonly pauses = new Set<() => void>();
  private readonly textures = new Map<Figure, Texture>();
  private readonly resizing: ResizeObserver;
  private request = 0;
  private lastFrame = 0;
  private isClosed = false;

  private constructor(
    readonly app: Application,
    host: HTMLElement,
  ) {
    host.append(app.canvas);
    app.canvas.addEventListener('webglcontextlost', () => {
      if (this.isClosed) return;
      trustsWebGl = false;
      this.onLost();
    });
    app.canvas.addEventListener('contextrestored', () => this.onLost());
    this.resizing = new ResizeObserver(() => {
      if (host.clientWidth === 0) return;
      app.renderer.resize(host.clientWidth, host.clientHeight);
      this.redraw();
    });
    this.resizing.observe(host);
  }

  static async open(host: HTMLElement): Promise<Theatre> {
    const app = new Application();
    trustsWebGl ??= hasFastWebGl();
    await app.init({
      preference: trustsWebGl ? 'webgl' : 'canvas',
      width: host.clientWidth,
      height: host.clientHeight,
      resolution: Math.min(devicePixelRatio, 2),
      autoDensity: true,
      antialias: true,
      backgroundAlpha: 0,
      autoStart: false,
      // Pixi's events, filters and accessibility layer are not used, and need not be fetched.
      skipExtensionImports: true,
    });
    return new Theatre(app, host);
  }

  /** Figures are told apart by identity, so make each once. */
  sprite(figure: Figure): Sprite {
    const sprite = new Sprite();
    this.dress(sprite, figure);
    return sprite;
  }

  dress(sprite: Sprite, figure: Figure): void {
    const [left, top, width, height] = figure.box;
    sprite.texture = this.textures.get(figure) ?? this.rasterise(figure);
    sprite.anchor.set(-left / width, -top / height);
  }

  /** Frees the texture of a figure that no sprite wears any more. */
  discard(figure: Figure): void {
    this.textures.get(figure)?.destroy(true);
    this.textures.delete(figure);
  }

  /** Calls `update` from 0 to 1 over `ms`. Under reduced motion it jumps to 1 but takes as long. */
  tween(ms: number, update: (progress: number) => void): Promise<void> {
    if (!prefersReducedMotion() || this.isHurried || this.isClosed) return this.clock(ms, update);
    update(1);
    this.redraw();
    return new Promise((resolve) => {
      const finish = (): void => void (this.pauses.delete(finish) && resolve());
      this.pauses.add(finish);
      setTimeout(finish, ms);
    });
  }

  /** The same, for motion that a person has to react to, and that is therefore never reduced. */
  clock(ms: number, update: (progress: number) => void): Promise<void> {
    if (this.isHurried && !this.isClosed) update(1);
    if (this.isHurried || this.isClosed) return Promise.resolve();
    return new Promise((finish) => {
      this.tweens.add({ start: performance.now(), ms: Math.max(1, ms), update, finish });
      this.redraw();
    });
  }

  /** Ends all motion at once, and whatever motion follows straight on from it. */
  hurry(): void {
    if (this.tweens.size + this.pauses.size === 0 || this.isClosed) return;
    this.isHurried = true;
    setTimeout(() => (this.isHurried = false));
    for (const { update, finish } of this.tweens) {
      update(1);
      finish();
    }
    this.tweens.clear();
    for (const finish of this.pauses) finish();
  }

  redraw(): void {
    if (!this.isClosed) this.request ||= requestAnimationFrame(() => this.draw());
  }

  close(): void {
    this.isClosed = true;
    cancelAnimationFrame(this.request);
    this.resizing.disconnect();
    for (const { finish } of this.tweens) finish();
    for (const finish of this.pauses) finish();
    for (const texture of this.textures.values()) texture.destroy(true);
    this.app.destroy({ removeView: true }, { children: true });
  }

  private draw(): void {
    const now = performance.now();
    this.request = 0;
    for (const tween of this.tweens) {
      const progress = Math.min(1, (now - tween.start) / tween.ms);
      tween.update(progress);
      if (progress < 1) continue;
      this.tweens.delete(tween);
      tween.finish();
    }
    const wantsMore = this.onFrame(Math.min(now - this.lastFrame, 50));
    this.lastFrame = now;
    this.app.render();
    this.onDrawn?.();
    if (wantsMore || this.tweens.size > 0) this.redraw();
  }

  private rasterise(figure: Figure): Texture {
    const [left, top, width, height] = figure.box;
    const resolution = Math.min(DETAIL, MAX_TEXTURE_SIZE / Math.max(width, height));
    const canvas = document.createElement('canvas');
    canvas.width = Math.ceil(width * resolution);
    canvas.height = Math.ceil(height * resolution);
    const context = canvas.getContext('2d') as CanvasRenderingContext2D;
    context.scale(resolution, resolution);
    context.translate(-left, -top);
    paint(context, figure.shapes);
    const source = new CanvasSource({ resource: canvas, resolution, autoGenerateMipmaps: true });
    const texture = new Texture({ source });
    this.textures.set(figure, texture);
    return texture;
  }
}

/** WebGL in software is several times slower than the canvas renderer. */
function hasFastWebGl(): boolean {
  const gl = document
    .createElement('canvas')
    .getContext('webgl2', { failIfMajorPerformanceCaveat: true });
  if (!gl) return false;
  const info = gl.getExtension('WEBGL_debug_renderer_info');
  const name = String(gl.getParameter(info?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER));
  gl.getExtension('WEBGL_lose_context')?.loseContext();
  return !/swiftshader|llvmpipe|software/i.test(name);
}
