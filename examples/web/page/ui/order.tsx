// What kind of puzzle is wanted, to play or to print.

import type {
  ConstraintKind,
  Difficulty,
  GenerateOptions,
  ModernVariant,
  Variant,
} from "pencilmark";
import { useState } from "preact/hooks";
import { useText } from "../settings";
import { capitalized, useWords } from "../words";
import { Choice, Select } from "./fields";

export interface Order {
  difficulty: Difficulty;
  size: number;
  variants: Variant[];
}

export const USUAL_ORDER: Order = { difficulty: "medium", size: 9, variants: [] };

export const DIFFICULTIES: Difficulty[] = ["easy", "medium", "hard", "expert", "extreme"];
const CLASSIC = ["x", "windoku", "jigsaw", "killer"] as const;
/** The constraints that each is made of, whose names the library has. */
const KINDS: Record<ModernVariant, ConstraintKind[]> = {
  thermo: ["thermo"],
  arrow: ["arrow"],
  kropki: ["difference", "ratio"],
  xv: ["xv"],
  "greater-than": ["greater-than"],
  "odd-even": ["odd", "even"],
  whispers: ["whispers"],
  renban: ["renban"],
  palindrome: ["palindrome"],
  between: ["between"],
  "region-sum": ["region-sum"],
  quadruples: ["quadruple"],
  sandwich: ["sandwich"],
  "little-killer": ["little-killer"],
  "x-sums": ["x-sum"],
  skyscrapers: ["skyscraper"],
  "anti-knight": ["anti-knight"],
  "anti-king": ["anti-king"],
  "non-consecutive": ["non-consecutive"],
  disjoint: ["disjoint"],
};
const MODERN = Object.keys(KINDS) as ModernVariant[];
const VARIANTS: Variant[] = [...CLASSIC, ...MODERN];
const LARGEST_MODERN = 16;
const SIZES = Array.from({ length: 22 }, (_, index) => index + 4);
const PRIMES = new Set([5, 7, 11, 13, 17, 19, 23]);

/** Classic puzzles get the symmetry that newspapers give them. */
export function generateOptions(order: Order): GenerateOptions {
  return {
    ...order,
    symmetry: order.size === 9 && order.variants.length === 0 ? "half-turn" : "none",
  };
}

/** The modern variants that have constraints of these kinds. */
export const modernVariants = (kinds: ConstraintKind[]) =>
  MODERN.filter((variant) => KINDS[variant].some((it) => kinds.includes(it)));

/** Whether the size or another variant has settled that a variant is on or off. */
function settled(variant: Variant, { size, variants }: Order): boolean | undefined {
  if (variant === "jigsaw" && PRIMES.has(size)) return true;
  if (variant in KINDS && size > LARGEST_MODERN) return false;
  if (variant === "disjoint" && (PRIMES.has(size) || variants.includes("jigsaw"))) return false;
  if (variant === "non-consecutive" && variants.includes("kropki")) return false;
  const fitsWindows = Number.isInteger(Math.sqrt(size)) && !variants.includes("jigsaw");
  return variant === "windoku" && !fitsWindows ? false : undefined;
}

/** A plain 4x4 is never more than easy. */
const isTiny = ({ size, variants }: Order) => size === 4 && variants.length === 0;

export function OrderFields({
  order,
  onChange,
}: {
  order: Order;
  onChange: (order: Order) => void;
}) {
  const [text, words] = [useText().order, useWords()];
  const change = (part: Partial<Order>) => {
    const wanted = { ...order, ...part };
    const variants = VARIANTS.filter((it) => settled(it, wanted) ?? wanted.variants.includes(it));
    onChange({
      ...wanted,
      variants,
      difficulty: isTiny({ ...wanted, variants }) ? "easy" : wanted.difficulty,
    });
  };
  const toggled = (variant: Variant) =>
    VARIANTS.filter((it) => order.variants.includes(it) !== (it === variant));
  const resize = (size: number) =>
    change({ size, variants: PRIMES.has(order.size) ? toggled("jigsaw") : order.variants });
  const [startsOpen] = useState(order.variants.some((it) => it in KINDS));
  const modernName = (variant: ModernVariant) =>
    [...new Set(KINDS[variant].map((it) => words.constraint(it)))].join(" / ");
  const chip = (variant: Variant, name: string) => (
    <label key={variant} class="chip">
      <input
        type="checkbox"
        checked={order.variants.includes(variant)}
        disabled={settled(variant, order) !== undefined}
        onChange={() => change({ variants: toggled(variant) })}
      />
      {name}
    </label>
  );

  return (
    <>
      <Choice
        label={text.difficulty}
        options={DIFFICULTIES}
        name={(it) => capitalized(words.difficulty(it))}
        value={order.difficulty}
        isOff={(it) => it !== "easy" && isTiny(order)}
        onChange={(difficulty) => change({ difficulty })}
      />
      <fieldset class="field">
        <legend>{text.variant}</legend>
        <div class="chips">{CLASSIC.map((it) => chip(it, text.variants[it]))}</div>
        <details class="modern" open={startsOpen}>
          <summary>{text.modern}</summary>
          <div class="chips">{MODERN.map((it) => chip(it, modernName(it)))}</div>
        </details>
      </fieldset>
      <Select
        label={text.size}
        options={SIZES}
        name={(it) => `${it} × ${it}`}
        value={order.size}
        onChange={resize}
      />
    </>
  );
}
