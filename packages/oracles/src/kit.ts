export * from "@islet/evaluation/kit";
