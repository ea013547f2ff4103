export * from "@islet/evaluation/kit";
export * from "@islet/learners";
