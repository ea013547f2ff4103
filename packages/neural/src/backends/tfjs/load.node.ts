import { createRequire } from "node:module";
import { InputError } from "@islet/core/errors";

export type TensorFlow = typeof import("@tensorflow/tfjs");

const require = createRequire(import.meta.url);
const NATIVE = "@tensorflow/tfjs-node";
const PLAIN = "@tensorflow/tfjs";

function isInstalled(name: string): boolean {
  try {
    return Boolean(require.resolve(name));
  } catch {
    return false;
  }
}

/** The native package if it is installed, and otherwise the plain one. */
export async function loadTensorFlow(): Promise<TensorFlow> {
  const name = [NATIVE, PLAIN].find(isInstalled);
  if (!name)
    throw new InputError(
      `The tfjs back end needs TensorFlow.js. Run "npm install ${PLAIN}", or leave out \`backend\`.`,
    );
  process.env.TF_CPP_MIN_LOG_LEVEL ??= "2";
  try {
    const tf: TensorFlow = require(name);
    // This stops a banner on the console.
    tf.enableProdMode();
    await tf.setBackend(name === NATIVE ? "tensorflow" : "cpu");
    // The native package loads on Node 24, and throws only when a kernel first runs.
    tf.tidy(() =>
      tf
        .concat([tf.zeros([1]), tf.ones([1])])
        .reshape([1, 2])
        .cast("int32")
        .dataSync(),
    );
    return tf;
  } catch (cause) {
    const reason = (cause as Error).message.split("\n")[0];
    const remedy = name === NATIVE ? `Use Node 20 or 22, or replace it with ${PLAIN}` : "Install it again";
    throw new InputError(
      `${name} cannot run on Node ${process.versions.node} (${reason}). ${remedy}, or leave out \`backend\`.`,
    );
  }
}
