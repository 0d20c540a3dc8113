// A random name for this browser, which seals the addresses that it writes. It is never sent or exported.
import { newId } from "../state/plain.js";

const KEY = "cornerman-device";
let name = "";

export function device() {
  try {
    name ||= localStorage.getItem(KEY) ?? "";
    if (name) return name;
    name = newId();
    localStorage.setItem(KEY, name);
  } catch {
    // With no storage, a reload finds a plain link, which gives the same answer.
    name ||= newId();
  }
  return name;
}
