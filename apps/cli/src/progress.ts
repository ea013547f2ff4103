import type { Progress } from "@islet/core/fitting";
import { duration } from "@islet/pages";

export type LabelledProgress = Progress & { readonly label: string };

const BAR_WIDTH = 20;
/** A log gets a line this often, where a terminal's one line is redrawn. */
const SECONDS_BETWEEN_LINES = 10;

/** Shows progress and time left on standard error while `work` runs. */
export async function withProgress<Result>(
  work: (onProgress: (progress: LabelledProgress) => void) => Promise<Result>,
): Promise<Result> {
  const { stderr } = process;
  const now = (): number => performance.now() / 1000;
  let latest: LabelledProgress | undefined;
  let started = 0;
  let lastLine = -Infinity;

  function draw(at = now()): void {
    if (!latest || latest.done === 1) return;
    const left = latest.expectedSeconds - (at - started);
    const status = `${Math.round(latest.done * 100)}%, ${left > 0 ? `about ${duration(left)} left` : `${duration(at - started)} so far`}`;
    if (stderr.isTTY) {
      const bar = "█".repeat(latest.done * BAR_WIDTH).padEnd(BAR_WIDTH, "░");
      stderr.write(`\r${`${latest.label} ${bar} ${status}`.slice(0, (stderr.columns || 80) - 1)}\x1b[K`);
    } else if (at - lastLine >= SECONDS_BETWEEN_LINES) {
      stderr.write(`${latest.label}: ${status}\n`);
      lastLine = at;
    }
  }

  const timer = setInterval(draw, 500);
  try {
    return await work((progress) => {
      const at = now();
      if (progress.done === 0 || !latest) started = at - progress.done * progress.expectedSeconds;
      latest = progress;
      draw(at);
    });
  } finally {
    clearInterval(timer);
    if (stderr.isTTY && latest) stderr.write("\r\x1b[K");
  }
}
