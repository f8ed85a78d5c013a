import { Game, rulesOf, type SavedGame, type Words } from "pencilmark/play";
import { useState } from "preact/hooks";
import { regionsOf } from "../board/frame";
import { useSettings, useText } from "../settings";
import { Dialog } from "../ui/dialog";
import { Icon } from "../ui/icon";
import { generateOptions, modernVariants, type Order, OrderFields, USUAL_ORDER } from "../ui/order";
import { useWords } from "../words";
import { JobStatus, useJob } from "../work/job";
import { clockFace } from "./clock";
import { PasteField } from "./paste";
import { begun, loadSeconds, newSession, type Session } from "./shelf";

interface Props {
  current: Session;
  pasted?: string;
  onStart: (session: Session) => void;
  onResume: (id: string) => boolean;
  onRestart: () => void;
  onClose: () => void;
}

/** Such as `Killer · Hard`, `Easy · 6×6` or `Medium · Dec 25`. */
export function titleOf(
  puzzle: string,
  { difficulty, day }: Pick<Session, "difficulty" | "day">,
  words: Words,
  language: string,
): string {
  const { size } = rulesOf(puzzle);
  const date =
    day &&
    new Date(`${day}T12:00`).toLocaleDateString(language, { month: "short", day: "numeric" });
  const parts = [
    words.caption(puzzle, difficulty) || "Sudoku",
    size !== 9 && `${size}×${size}`,
    date,
  ];
  return parts.filter(Boolean).join(" · ");
}

/** By the player's own calendar, as `2026-12-25`. */
function today(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

function orderOf({ game, difficulty = USUAL_ORDER.difficulty }: Session): Order {
  const { size, layout, constraints } = rulesOf(game.state().puzzle);
  const has = {
    x: layout.diagonals,
    windoku: layout.windows,
    jigsaw: regionsOf(layout) !== undefined,
    killer: layout.cages.length > 0,
  };
  return {
    difficulty,
    size,
    variants: [
      ...(Object.keys(has) as (keyof typeof has)[]).filter((it) => has[it]),
      ...modernVariants(constraints.map((it) => it.kind)),
    ],
  };
}

export function NewGame({ current, pasted, onStart, onResume, onRestart, onClose }: Props) {
  const [text, { language }, words, job] = [useText().play, useSettings(), useWords(), useJob()];
  const [order, setOrder] = useState(() => orderOf(current));
  const [earlier] = useState(() => begun().filter((it) => it.id !== current.id));

  const make = (wanted: Order, about: Partial<Session> = {}) => {
    const seed = about.day ? Number(about.day.replaceAll("-", "")) : undefined;
    job.start(
      "generate",
      { ...generateOptions(wanted), seed },
      ({ puzzle, solution, difficulty }) =>
        onStart(newSession(Game.start(puzzle, { solution }), { difficulty, ...about })),
    );
  };
  const playToday = () => {
    const id = `${today()}-${order.difficulty}`;
    if (!onResume(id)) make({ ...USUAL_ORDER, difficulty: order.difficulty }, { id, day: today() });
  };
  const details = ({ id, game, playedAt }: (typeof earlier)[number]) => {
    const when = { month: "short", day: "numeric", hour: "numeric", minute: "2-digit" } as const;
    const parts = [
      playedAt && new Date(playedAt).toLocaleString(language, when),
      safely(() => text.filled(...progressOf(game))),
      clockFace(loadSeconds(id)),
    ];
    return parts.filter(Boolean).join(" · ");
  };

  return (
    <Dialog title={text.newGame} onClose={onClose}>
      <OrderFields order={order} onChange={(next) => (job.reset(), setOrder(next))} />
      <JobStatus job={job} label={text.making} />
      <div class="actions">
        <button type="button" class="button primary" onClick={() => make(order)}>
          {text.start}
        </button>
        <button type="button" class="button" onClick={playToday}>
          <Icon name="today" />
          {text.today}
        </button>
        {current.game.toJSON().cells.length > 0 && (
          <button type="button" class="button" onClick={onRestart}>
            <Icon name="again" />
            {text.restart}
          </button>
        )}
      </div>
      <PasteField pasted={pasted} onStart={onStart} />
      {earlier.length > 0 && (
        <section class="field">
          <h3>{text.unfinished}</h3>
          <ul class="earlier">
            {earlier.map((it) => (
              <li key={it.id}>
                <button type="button" onClick={() => onResume(it.id) || onClose()}>
                  {it.remarks?.title ||
                    (safely(() => titleOf(it.game.puzzle, it, words, language)) ?? "Sudoku")}
                  <small>{details(it)}</small>
                </button>
              </li>
            ))}
          </ul>
        </section>
      )}
    </Dialog>
  );
}

/** How many of a puzzle's blanks are filled, and how many it has. */
function progressOf(saved: SavedGame): [number, number] {
  const blanks = Game.fromJSON(saved)
    .state()
    .cells.filter((it) => !it.given);
  return [blanks.filter((it) => it.digit).length, blanks.length];
}

/** A damaged game is listed too, and says so when it is opened. */
function safely(tell: () => string): string | undefined {
  try {
    return tell();
  } catch {
    return undefined;
  }
}
