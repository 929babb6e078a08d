// lib/cli/explore.cpp has the same limit.
export const MAX_BYTES = 64 << 20;
export const TOO_LARGE =
  "This file is over 64 MiB, which is all that the explorer takes. " +
  "The command reads any size: try lifesax info FILE, or lifesax draw -o picture.png FILE.";
