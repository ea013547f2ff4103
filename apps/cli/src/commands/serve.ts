import { type ServeOptions, serve } from "@islet/serve";
import { readLabels } from "@islet/tables";

export async function runServe(
  model: string,
  { labels, ...options }: Omit<ServeOptions, "labels"> & { labels?: string },
): Promise<void> {
  // From the environment, since other users can read a command's arguments.
  const token = process.env.ISLET_TOKEN || undefined;
  const service = await serve(model, {
    ...options,
    token,
    labels: await readLabels(labels),
    onLog: console.error,
  });
  console.log(
    `Listening on ${service.url}: the calculator at /, and POST /predict as /openapi.json describes.`,
  );
  // Only once, so that a second Ctrl-C does not wait.
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => void service.close());
}
