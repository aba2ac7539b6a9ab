import type { Field, Value } from "../fields.js";
import type { Printed, PrintedReader } from "../printed.js";
import type { Written } from "../written.js";

/** A value that is being read. It is never empty. */
export interface Reading extends Written {
  readonly path: string;
  /** Complains that the field cannot be this. The usual remedy says what is allowed. */
  refuse(remedy?: string): undefined;
}

export type JsonSchema = Readonly<Record<string, unknown>>;

/** All that one kind of field does. */
export interface Kind<F extends Field> {
  /** The checked value. A bad one is complained of, and gives undefined or a guess at what was meant. */
  read(field: F, reading: Reading, members: Members): Value;
  /** Reads the ways to print it that all games share. A kind that has this may be printed with its name: `AC 11`. */
  readonly readPrinted?: PrintedReader;
  /** What it takes, to end a sentence that starts "Give". */
  allowed(field: F): string;
  /** The same, where that is too long for a table's cell. */
  allowedInBrief?(field: F): string;
  /** A value that might be met in play. */
  example(field: F, members: Members): Value;
  jsonSchema(field: F, members: Members): JsonSchema;
  /** A value in a stat block, where the label and then the value would not read well. */
  phrase?(field: F, value: Value): string;
  /** Values to draw a curve along, as a scenario would write them. `known` are numbers known to be sensible. */
  valuesAlong?(field: F, value: Value, known: readonly number[]): readonly Value[];
}

/** What a kind that holds other fields may ask of them, whatever their kinds. */
export interface Members {
  readValue(field: Field, written: Written, path: string): Value;
  readOrComplain(field: Field, written: Written, path: string): Value;
  unprinted(field: Field, raw: unknown): Printed;
  exampleOf(field: Field): Value;
  jsonSchemaOf(field: Field): JsonSchema;
}
