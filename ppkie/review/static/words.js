// Numbers, names and statuses as people read them.

import { element } from "./elements.js";

export const STATUSES = {
  review: "To check",
  failed: "Failed",
  accepted: "Accepted",
  confirmed: "Confirmed",
  left_out: "Left out",
  dismissed: "Dismissed",
};

export const badge = (status) => element("span", { class: `badge ${status}` }, STATUSES[status]);
export const percent = (share) => `${Math.round(100 * share)}%`;
export const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
export const sentence = (text) => text.charAt(0).toUpperCase() + text.slice(1).replace(/(?<![.?])$/, ".");
export const isDocument = (row) => !row.file && !row.is_unsent;
export const isNumeric = ({ type }) => type === "amount" || type === "number";

export function size(bytes) {
  const [amount, unit] = bytes >= 2 ** 20 ? [bytes / 2 ** 20, "MiB"] : [bytes / 2 ** 10, "KiB"];
  return `${Number(amount.toFixed(1)).toLocaleString("en")} ${unit}`;
}

/** @param {ListRow | DocumentView} row */
export const placeOf = ({ name, attachment, part }) => [name, attachment, part].filter(Boolean).join(" · ");

const formats = [];

/** A decimal text in the browser's own style, with the places that it has. */
export function number(text) {
  const places = Math.min(placesOf(text), 20);
  formats[places] ??= new Intl.NumberFormat(undefined, {
    minimumFractionDigits: places,
    maximumFractionDigits: places,
  });
  return formats[places].format(text);
}

/** @param {Payment} line */
export const money = ({ amount, currency }) => [number(amount), currency].filter(Boolean).join(" ");

/** The exact sum of decimal texts. Floats would be off by a cent sooner or later. */
export function sum(texts) {
  const places = texts.reduce((most, text) => Math.max(most, placesOf(text)), 0);
  const scaled = (text) => BigInt(text.replace(".", "") + "0".repeat(places - placesOf(text)));
  const total = texts.reduce((total, text) => total + scaled(text), 0n);
  const digits = String(total < 0n ? -total : total).padStart(places + 1, "0");
  return (total < 0n ? "-" : "") + (places ? `${digits.slice(0, -places)}.${digits.slice(-places)}` : digits);
}

const placesOf = (text) => text.split(".")[1]?.length ?? 0;
