/** On a phone a wide table is drawn as lists, which would be copied as such. */
export function copyWholeTables(): void {
  document.addEventListener("copy", () => {
    const selection = getSelection();
    if (!selection?.rangeCount) return;
    const range = selection.getRangeAt(0);
    for (const table of document.querySelectorAll<HTMLTableElement>("table.wide")) {
      const [first] = table.tBodies[0].rows;
      // The headings are out of sight there, so a selection of rows from the first one stands for them too.
      const isStacked = getComputedStyle(table).display === "block";
      if (isStacked && first.contains(range.startContainer) && !first.contains(range.endContainer))
        range.setStartBefore(table);
    }
    document.documentElement.classList.add("copying");
    setTimeout(() => document.documentElement.classList.remove("copying"));
  });
}
