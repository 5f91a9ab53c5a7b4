// Reads the records that record.h prints.

// Gives `tables`, from each name to its rows, of which each maps a column to its value; and
// `claims`, from each name to whether all its cases held.
export function readRecords(text) {
  const [tables, claims] = [new Map(), new Map()];
  let row;
  for (const line of text.split("\n")) {
    const [kind, , name, value] = line.split("\t");
    if (kind === "row") {
      if (!tables.has(name)) tables.set(name, []);
      tables.get(name).push((row = new Map()));
    } else if (kind === "claim") {
      claims.set(name, value !== "0" && claims.get(name) !== false);
    } else if (kind && kind !== "shape") {
      row?.set(name, { kind, value });
    }
  }
  return { tables, claims };
}

// Two runs share these digits of a real number; see tools/src/records/runs.c.
const DIGITS = { double: 12, float: 6 };

export const isMeasured = (cell) => cell?.kind.startsWith("measured ");

export function holds(cell, stored) {
  if (!cell || !DIGITS[cell.kind]) return cell?.value === stored;
  const [fresh, old] = [Number(cell.value), Number(stored)];
  return Math.abs(fresh - old) <= 10 ** (1 - DIGITS[cell.kind]) * Math.abs(fresh);
}

// A count of rows has neither row nor column.
export function cellOf({ tables }, table, row, column) {
  const rows = tables.get(table);
  return column === undefined ? rows && { kind: "whole", value: String(rows.length) } : rows?.[row]?.get(column);
}
