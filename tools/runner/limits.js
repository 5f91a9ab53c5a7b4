// The bytes that a run may print, as in tools/scripts/run.sh.
export const ROOM_FOR_TABLES = 8 << 20;
export const ROOM_FOR_COMMAND = 64 << 10;
