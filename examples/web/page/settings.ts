import type { Language } from "pencilmark/play";
import { useEffect, useState } from "preact/hooks";
import { restore, store } from "./storage";
import { de } from "./text/de";
import { en, type Text } from "./text/en";
import { es } from "./text/es";
import { ja } from "./text/ja";

export const TEXTS: Record<Language, Text> = { en, de, es, ja };
export const THEMES = ["system", "light", "dark"] as const;
export const SWITCHES = [
  "shadePeers",
  "markMistakes",
  "tidyNotes",
  "showTimer",
  "modernHints",
] as const;

export interface Settings extends Record<(typeof SWITCHES)[number], boolean> {
  language: Language;
  theme: (typeof THEMES)[number];
}

const isLanguage = (code: unknown): code is Language => Object.keys(TEXTS).includes(code as string);

function restored(): Settings {
  const saved = restore("settings", (it: Partial<Settings>) => ({ ...it })).value ?? {};
  const wanted = [saved.language, ...navigator.languages.map((tag) => tag.split("-")[0])];
  return {
    language: wanted.find(isLanguage) ?? "en",
    theme: THEMES.find((theme) => theme === saved.theme) ?? "system",
    shadePeers: saved.shadePeers !== false,
    markMistakes: saved.markMistakes === true,
    tidyNotes: saved.tidyNotes !== false,
    showTimer: saved.showTimer !== false,
    modernHints: saved.modernHints !== false,
  };
}

let settings = restored();
const listeners = new Set<(settings: Settings) => void>();
const prefersDark = matchMedia("(prefers-color-scheme: dark)");
prefersDark.addEventListener("change", applySettings);

export function applySettings() {
  const system = prefersDark.matches ? "dark" : "light";
  document.documentElement.dataset.theme = settings.theme === "system" ? system : settings.theme;
  document.documentElement.lang = settings.language;
}

export function changeSettings(change: Partial<Settings>) {
  settings = { ...settings, ...change };
  store("settings", JSON.stringify(settings));
  applySettings();
  for (const listener of listeners) listener(settings);
}

export function useSettings(): Settings {
  const [, listener] = useState(settings);
  useEffect(() => {
    listeners.add(listener);
    return () => listeners.delete(listener);
  }, []);
  return settings;
}

export const currentText = (): Text => TEXTS[settings.language];

export const useText = (): Text => TEXTS[useSettings().language];
