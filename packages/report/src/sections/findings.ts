// Signs of leakage, and the run's notices.

import type { Namer } from "@islet/core/schema";
import type { Finding } from "@islet/recipes";
import { type Blocks, list, onlyInSummary, paragraph, strong, styled, warning } from "../blocks.ts";
import type { Text } from "../document.ts";

function findingText({ handled, message }: Finding, namer: Namer): Text {
  return styled`${strong(handled ? "Handled:" : "Warning:")} ${namer.text(message)}`;
}

/** The findings that need the user. */
export function warnings(findings: readonly Finding[], namer: Namer): Blocks {
  return findings.map((finding) => !finding.handled && warning(findingText(finding, namer)));
}

export function findingsList(findings: readonly Finding[], namer: Namer): Blocks {
  return (
    list(findings.map((finding) => findingText(finding, namer))) ||
    paragraph("The checks found no sign of leakage in the table. They cannot find every kind.")
  );
}

/** The summary ends with these. A report lists them in its opening. */
export function noticeLines(notices: readonly string[]): Blocks {
  return onlyInSummary(notices.map((notice) => paragraph(`Note: ${notice}`)));
}
