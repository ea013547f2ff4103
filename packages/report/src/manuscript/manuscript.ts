// A paper's draft as plain data: the report's own sections as its results, between methods and a checklist.

import { sumOf } from "@islet/numeric";
import type { Evaluation, Validated } from "@islet/recipes";
import { type Blocks, figures, flatten, list, note, paragraph, type Sections, section } from "../blocks.ts";
import { type Block, inFull, plainText, type Section, type Topic } from "../document.ts";
import { evaluationDocument } from "../documents/evaluation.ts";
import { validationDocument } from "../documents/validation.ts";
import { updateText } from "../verdicts.ts";
import { checklistOf } from "./checklist.ts";
import { dataMethods } from "./data-methods.ts";
import { modelMethods } from "./model-methods.ts";
import {
  abstractOf,
  DECLARATIONS,
  discussionOf,
  flowOf,
  INTRODUCTION,
  participantsText,
  performanceText,
  titleOf,
} from "./narrative.ts";
import { withoutAdvice } from "./prose.ts";
import { numbering } from "./references.ts";
import { scoringMethods } from "./scoring-methods.ts";
import { studyOf } from "./study.ts";

export interface Flow {
  readonly title: string;
  readonly read: string;
  readonly exclusions: readonly string[];
  readonly analysed: string;
  readonly ends: readonly string[];
}

/** One with no title has no heading. */
export interface ManuscriptSection extends Section {
  /** A diagram, after the first block. */
  readonly flow?: Flow;
  /** Of its first table, if that is not the section's title. */
  readonly caption?: string;
}

export interface Part {
  readonly title: string;
  readonly sections: readonly ManuscriptSection[];
  /** It starts a page, and its tables and figures are numbered anew after this prefix. */
  readonly prefix?: string;
}

export interface Manuscript {
  readonly title: string;
  readonly parts: readonly Part[];
}

const part = (title: string, ...sections: Sections[]): Part => ({
  title,
  sections: flatten<Section>(sections),
});

function forPrint(block: Block): Block[] {
  if (block.type !== "paragraph" || block.role === "verbatim") return [block];
  const text = withoutAdvice(plainText(block.text));
  return text ? [{ ...block, text: [text] }] : [];
}

/** LibreOffice holds so many charts at once, and stretches any more. */
const MOST_CHARTS = 20;

/** The supplement has the panels that the results leave room for. Each block's come in order of importance. */
function supplementOf(sections: readonly Section[], results: readonly Section[]): Section[] {
  const chartsIn = ({ blocks }: Section): number =>
    sumOf(blocks.map((block) => (block.type === "figures" ? block.figures.length : 0)));
  let room = MOST_CHARTS - sumOf(results.map(chartsIn));
  return sections.flatMap((own) => {
    if (chartsIn(own) > 0 && room <= 0) return [];
    const blocks = own.blocks.map((block): Blocks => {
      if (block.type !== "figures") return block;
      const kept = block.figures.slice(0, Math.max(0, room));
      room -= kept.length;
      return [
        figures(kept),
        kept.length < block.figures.length &&
          note(`These are the first ${kept.length} of ${block.figures.length}.`),
      ];
    });
    return section(own.title, blocks);
  });
}

export function manuscriptOf(result: Evaluation | Validated): Manuscript {
  const study = studyOf(result);
  const report = inFull(
    "sampleSize" in result
      ? evaluationDocument(result, "Measures of performance")
      : validationDocument(result),
  );
  const printed = report.sections.map((own) => ({ ...own, blocks: own.blocks.flatMap(forPrint) }));
  const on = (...topics: (Topic | undefined)[]): Section[] =>
    printed.filter(({ topic }) => topics.includes(topic));
  const [cohort, ...course] = on("participants");
  const { update } = result.models[0];
  const participants = {
    ...section(
      "Participants",
      paragraph(
        `${participantsText(study)} Figure 1 shows their flow${cohort ? ", and Table 1 their characteristics" : ""}.`,
      ),
      cohort?.blocks,
    ),
    flow: flowOf(study),
    caption: "Characteristics of the patients",
  };
  const main = [
    part("Abstract", abstractOf(study)),
    part("Introduction", INTRODUCTION),
    part("Methods", dataMethods(study), modelMethods(study), scoringMethods(study)),
    part(
      "Results",
      participants,
      course,
      on("shifts"),
      on("model"),
      study.views.length > 0 &&
        section("Performance", update && paragraph(updateText(update)), paragraph(performanceText(study))),
      on(undefined, "subgroups", "sites"),
    ),
    part("Discussion", discussionOf(study)),
    part("Declarations", DECLARATIONS),
  ];
  const { numbered, cited } = numbering();
  const cite = (block: Block): Block =>
    block.type === "paragraph"
      ? { ...block, text: block.text.map((span) => (typeof span === "string" ? numbered(span) : span)) }
      : block;
  const withNumbers = main.map((own) => ({
    ...own,
    sections: own.sections.map((inner) => ({ ...inner, blocks: inner.blocks.map(cite) })),
  }));
  const titles = new Map(printed.toReversed().map(({ topic = "", title }) => [topic, title]));
  return {
    title: titleOf(study),
    parts: [
      ...withNumbers,
      part("References", section("", list(cited(), true))),
      {
        ...part(
          "Supplement",
          supplementOf(
            on("supplement"),
            main.flatMap(({ sections }) => sections),
          ),
        ),
        prefix: "S",
      },
      { ...part("TRIPOD+AI checklist", section("", checklistOf(study, titles))), prefix: "C" },
    ].filter(({ sections }) => sections.length > 0),
  };
}
