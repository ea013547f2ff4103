import { z } from "zod";
import { aboutOption } from "../option.ts";
import { planSchema } from "../plan.ts";

/** With it, an editor completes and checks a plan file. */
export function planJsonSchema(): object {
  const {
    properties = {},
    required,
    ...schema
  } = z.toJSONSchema(planSchema, { io: "input", target: "draft-7" });
  const described = Object.entries(planSchema.shape).map(([key, option]) => {
    const about = aboutOption(option);
    return [key, { title: about?.title, description: about?.help, ...Object(properties[key]) }];
  });
  return { ...schema, title: "A study plan of Islet", properties: Object.fromEntries(described) };
}
