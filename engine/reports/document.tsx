import { renderToString } from 'preact-render-to-string';
import type { Summary } from '../metrics/summary.ts';
import type { TrialResult } from '../trials/result.ts';
import documentStyles from './document.css?raw';
import { Report, TRIAL_HEADINGS, TrialRow } from './Report.tsx';
import { Table } from './Table.tsx';
import reportStyles from './report.css?raw';

const POLICY = "default-src 'none'; style-src 'unsafe-inline'";

/** A self-contained HTML report, in pieces so that no more than one trial's link is held at once. */
export function* htmlOf(
  summary: Summary,
  trials: Iterable<TrialResult>,
  page: string,
): Generator<string> {
  const title = `Curveball report: ${summary.settings.world}`;
  const html = renderToString(
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta http-equiv="Content-Security-Policy" content={POLICY} />
        <title>{title}</title>
        <style dangerouslySetInnerHTML={{ __html: documentStyles + reportStyles }} />
      </head>
      <body>
        <main class="report">
          <h1>Curveball report</h1>
          <h2>{summary.settings.world}</h2>
          <Report summary={summary} />
          <h3>Trials</h3>
          <p class="muted">Games count from 0. The links open in the Curveball page at {page}.</p>
          <Table name="Trials" headings={TRIAL_HEADINGS}>
            <tbody />
          </Table>
        </main>
      </body>
    </html>,
  );
  const gap = html.lastIndexOf('</tbody>');
  yield `<!doctype html>\n${html.slice(0, gap)}\n`;
  for (const result of trials)
    yield `${renderToString(<TrialRow result={result} page={page} />)}\n`;
  yield `${html.slice(gap)}\n`;
}
