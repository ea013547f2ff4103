const CAUSES: Readonly<Record<string, string>> = {
  ENOSPC: "the disk is full",
  EDQUOT: "your quota on the disk is used up",
  EFBIG: "it is larger than the system allows",
  EROFS: "the disk is read-only",
  EBUSY: "another program has it open",
  EPERM: "another program has it open, or it is locked",
  EACCES: "it is locked, or you may not write there",
};

/** The system's own message would name a draft, and a system call. */
export function writeFault(name: string, { code = "", message }: NodeJS.ErrnoException, remedy = ""): Error {
  return new Error(`${name} could not be written: ${CAUSES[code] ?? message}. ${remedy}`.trimEnd());
}
