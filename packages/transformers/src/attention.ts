// Tokens are [members, width, tokens x patients], so that every projection is one large product.

import { joinedLength, matmul, mul, reshape, softmax, type Tensor, transpose } from "@islet/core/tensor";
import { dense, dropout, linear, type Scope } from "@islet/neural";
import { math } from "@islet/numeric";

export interface Attention {
  readonly heads: number;
  readonly patients: number;
  readonly dropout: number;
}

export interface Tokens {
  readonly values: Tensor;
  readonly count: number;
}

/** Multi-head attention from the query tokens to the key tokens. */
export function attend(
  queries: Tokens,
  keys: Tokens,
  settings: Attention,
  scope: Scope,
  name: string,
): Tensor {
  const { heads, patients } = settings;
  const [members, width] = keys.values.shape;
  const headWidth = width / heads;
  /** To [members, patients, heads, head's width, tokens], by one plain transpose. */
  function byPatient(projected: Tensor, count: number): Tensor {
    const patientsFirst = transpose(reshape(projected, [members, width * count, patients]));
    return reshape(patientsFirst, [members, patients, heads, headWidth, count]);
  }

  const scaled = mul(dense(queries.values, width, scope, `${name}.query`), math.pow(headWidth, -0.5));
  const query = byPatient(scaled, queries.count);
  // A key's bias cancels in the softmax, and the output's bias covers a value's.
  const key = byPatient(linear(keys.values, width, scope, `${name}.key`), keys.count);
  const value = byPatient(linear(keys.values, width, scope, `${name}.value`), keys.count);
  const shares = dropout(softmax(matmul(transpose(query), key)), settings.dropout, scope);
  const mixed = reshape(matmul(value, transpose(shares)), [members, patients, width * queries.count]);
  const tokens = reshape(transpose(mixed), [members, width, joinedLength(queries.count, patients)]);
  return dense(tokens, width, scope, `${name}.output`);
}
