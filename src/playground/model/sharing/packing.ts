/** Data as compressed text that mail and chat programs leave alone. */
import { Gunzip, gzipSync, strFromU8, strToU8 } from "fflate";
import { InputError } from "../../../faults.js";

/** Browsers take an address of about a million characters. */
const LONGEST_LINK = 500_000;
const MOST_BYTES_UNPACKED = 8_000_000;
/** A piece can unpack to a thousand times its size, so the limit is checked after each. */
const PIECE = 4096;
/** A gzip stream ends with the checksum and the length of its data. */
const TRAILER = 8;

export const DAMAGED = {
  cause: "The link is damaged or cut short.",
  remedy: "Ask for the whole of it again.",
};
const TOO_LARGE = {
  cause: "The link holds too much.",
  remedy: "Ask for the scenario as a file, and import that.",
};

/** Compression starts from these common words. Links depend on every letter: more may only be put in front. */
const dictionary = strToU8(
  " rule for tweak from to reading requires field spotted missed killed( wounded( stunned( if not and or else damage = attacker.weapon.damage target. once unnoticed the official house of the time" +
    '{"sheet":{"title":"","about":"","intro":"","order":"","system":"","rulebook":"","attacker":{"preset":"","weapon":""},"target":"","approach":"roll","fight":true,' +
    '"rules":[{"rule":"","name":"","with":{},"set":{}}],"with":{},"set":{},"sweep":{"attacker.weapon":[]},"goals":[],' +
    '"claims":[{"says":"","answers":"","when":"","rule":"","rate":"takedown","given":"unnoticed","versus":"","at":{},"min":"","max":"","whatIf":{}}]},' +
    '"point":{},"hidden":[],"rate":"takedown","givenUnnoticed":false,"roll":{},"writing":{"index":0,"original":""},"opened":{},"pinned":{"apart":{},"point":{',
);

/** Undefined for data that is past the limits, and so could not be unpacked. */
export function packed(data: unknown): string | undefined {
  const bytes = strToU8(JSON.stringify(data));
  if (bytes.length > MOST_BYTES_UNPACKED) return undefined;
  const base64 = btoa(strFromU8(gzipSync(bytes, { level: 9, mtime: 0, dictionary }), true));
  const text = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return text.length > LONGEST_LINK ? undefined : text;
}

export function unpacked(text: string, { compressed }: { readonly compressed: boolean }): unknown {
  if (text.length > LONGEST_LINK) throw new InputError(TOO_LARGE);
  try {
    const bytes = strToU8(atob(text.replaceAll("-", "+").replaceAll("_", "/")), true);
    return JSON.parse(strFromU8(compressed ? inflated(bytes) : bytes));
  } catch (thrown) {
    throw thrown instanceof InputError ? thrown : new InputError(DAMAGED);
  }
}

function inflated(bytes: Uint8Array): Uint8Array {
  const data = new Uint8Array(MOST_BYTES_UNPACKED);
  let size = 0;
  const stream = new Gunzip({ dictionary }, (piece) => {
    if (size + piece.length > data.length) throw new InputError(TOO_LARGE);
    data.set(piece, size);
    size += piece.length;
  });
  for (let start = 0; start < bytes.length; start += PIECE)
    stream.push(bytes.subarray(start, start + PIECE), start + PIECE >= bytes.length);
  // fflate does not look at the checksum, and one wrong character can give another number.
  const whole = data.subarray(0, size);
  if (trailerFor(whole).join() !== bytes.subarray(-TRAILER).join()) throw new InputError(DAMAGED);
  return whole;
}

const trailerFor = (bytes: Uint8Array): Uint8Array => gzipSync(bytes, { level: 0 }).subarray(-TRAILER);

export function checksumOf(text: string): string {
  return btoa(strFromU8(trailerFor(strToU8(text)), true));
}
