// The one generator that Islet uses, without the six others that the package's entry loads.
declare module "seedrandom/lib/alea.js" {
  export default function alea(seed: string): { (): number; int32(): number };
}
