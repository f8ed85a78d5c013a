// One game: its board, and all that acts on it.

import {
  backdrop,
  type Cell,
  type Game,
  type GameState,
  type Move,
  type Rules,
  rulesOf,
} from "pencilmark/play";
import { useMemo, useState } from "preact/hooks";
import { Board, type Shown } from "../board/board";
import { cellsOf, symbolsOf, useSpelling } from "../board/frame";
import { Keypad } from "../board/keypad";
import { RulesCard, RulesCue } from "../board/rules";
import { isErasing, moved, type Selection, typed } from "../board/selection";
import { type Settings, useSettings, useText } from "../settings";
import { Icon, IconButton, Tool } from "../ui/icon";
import { keepFocus, useKeys } from "../ui/keys";
import { Notice } from "../ui/notice";
import { sentence, useWords } from "../words";
import { clockFace, useClock } from "./clock";
import { HelpDialog } from "./help";
import { HintCard, useHint } from "./hint";
import { ShareDialog } from "./link";
import { erasing, fillingNotes, type Mode, MODES, writing } from "./moves";
import { titleOf } from "./new-game";
import type { Session } from "./shelf";
import { useGame } from "./use-game";

interface Props {
  session: Session;
  /** A dialog is over it, so the clock stands still. */
  isCovered: boolean;
  onNewGame: () => void;
}

/** The cells with their faults and tints. A hint's tint is the only one while it shows. */
function highlighted(
  game: Game,
  state: GameState,
  frame: Rules,
  selection: Selection,
  hinted: Cell[],
  settings: Settings,
): Shown[] {
  const only =
    selection.length === 1 && hinted.length === 0 ? state.cells[selection[0]!] : undefined;
  const peers = new Set(only && settings.shadePeers ? game.peers(only.cell) : []);
  const mistakes = settings.markMistakes ? game.mistakes() : [];
  const wrongEntries = mistakes.flatMap((it) =>
    "wrong-entry" in it ? [it["wrong-entry"].entry.cell] : [],
  );
  const wrong = new Set([...state.conflicts.flatMap((it) => cellsOf(it, frame)), ...wrongEntries]);
  const tint = ({ cell, digit }: Shown) => {
    if (hinted.includes(cell)) return "hint";
    if (digit && digit === only?.digit) return "same";
    return peers.has(cell) ? "peer" : undefined;
  };
  return state.cells.map((it) => ({ ...it, isWrong: wrong.has(it.cell), tint: tint(it) }));
}

export function Table({ session, isCovered, onNewGame }: Props) {
  const [text, settings] = [useText(), useSettings()];
  const { state, difficulty, isSaved, change } = useGame(session);
  const [frame, picture] = useMemo(
    () => [rulesOf(state.puzzle), backdrop(state.puzzle)],
    [state.puzzle],
  );
  const [words, spelling] = [useWords(symbolsOf(frame)), useSpelling(frame)];
  const [selection, setSelection] = useState<Selection>([]);
  const [mode, setMode] = useState<Mode>("digit");
  const [isPaused, setPaused] = useState(false);
  const [dialog, setDialog] = useState<"share" | "help">();
  const seconds = useClock(session.id, !state.won && !isPaused && !isCovered && !dialog);

  const isLive = !isPaused && !state.won;
  const play = (...moves: Move[]) =>
    isLive && moves.length > 0 && change((game) => game.play(...moves));
  const selected = selection.map((index) => state.cells[index]!);
  const hint = useHint(session.game, state, symbolsOf(frame), (apply) => play({ apply }));
  const write = (digit: number, as = mode) =>
    play(...writing(selected, as, digit, settings.tidyNotes ? session.game : undefined));
  const erase = () => play(...erasing(selected));
  const undo = () => isPaused || change((game) => game.undo());
  const redo = () => isPaused || change((game) => game.redo());
  const askHint = () => isLive && hint.advance();

  const actionOf = (event: KeyboardEvent): (() => unknown) | undefined => {
    const [next, key] = [moved(selection, event, state.size), typed(event, state.size)];
    if (isPaused) return event.key === " " ? () => setPaused(false) : undefined;
    if (next) return () => setSelection(next);
    if (event.key === "?") return askHint;
    if (key) return () => write(key.digit, event.altKey ? "center" : key.shift ? "corner" : mode);
    if (isErasing(event)) return erase;
    if (event.key === " ") return () => setMode(MODES[(MODES.indexOf(mode) + 1) % MODES.length]!);
    if (event.key === "Escape") return hint.found ? hint.close : () => setSelection([]);
    const shortcut = (event.ctrlKey || event.metaKey) && event.key.toLowerCase();
    if (shortcut === "z") return event.shiftKey ? redo : undo;
    return shortcut === "y" ? redo : undefined;
  };
  useKeys((event) => {
    const action = actionOf(event);
    action?.();
    return action !== undefined;
  });

  const cursor = selected.length === 1 ? selected[0] : undefined;
  const conflict = state.conflicts.find((it) => cursor && cellsOf(it, frame).includes(cursor.cell));
  const cage = cursor && session.game.cage(cursor.cell, { limit: MOST_COMBINATIONS + 1 });
  const missing = (digit: number) =>
    Math.max(0, state.size - state.cells.filter((it) => it.digit === digit).length);
  const rules = useMemo(
    () => words.rules(state.puzzle).map((it) => it.text),
    [words, state.puzzle],
  );
  const closeDialog = () => setDialog(undefined);

  return (
    <div class="screen table">
      <div class="bar">
        <div class="title">
          <h1>
            {titleOf(state.puzzle, { difficulty, day: session.day }, words, settings.language)}
          </h1>
          <RulesCue frame={frame} remarks={session.remarks} />
        </div>
        {settings.showTimer && (
          <span class="clock" role="timer">
            {clockFace(seconds)}
          </span>
        )}
        <IconButton
          icon={isPaused ? "resume" : "pause"}
          label={isPaused ? text.play.resume : text.play.pause}
          disabled={state.won}
          onClick={() => setPaused(!isPaused)}
        />
      </div>
      <div class="menu">
        <IconButton icon="help" label={text.help.title} onClick={() => setDialog("help")} />
        <IconButton icon="share" label={text.share.title} onClick={() => setDialog("share")} />
        <button
          type="button"
          class="button new-game"
          aria-label={text.play.newGame}
          onClick={onNewGame}
        >
          <Icon name="add" />
          <span>{text.play.newGame}</span>
        </button>
      </div>

      <div class="stage">
        <Board
          frame={frame}
          picture={{ ...picture, svg: (!isPaused && hint.drawing?.svg) || picture.svg }}
          isInPicture={(cell) => hint.drawing?.hasNotes || hint.drawing?.placed.includes(cell)}
          cells={highlighted(
            session.game,
            state,
            frame,
            state.won ? [] : selection,
            hint.found?.cells ?? [],
            settings,
          )}
          selection={selection}
          onSelect={setSelection}
          digit={cursor?.digit}
          state={state.won ? "won" : isPaused ? "paused" : undefined}
        />
        {isPaused && (
          <button type="button" class="button primary cover" onClick={() => setPaused(false)}>
            <Icon name="resume" />
            {text.play.resume}
          </button>
        )}
      </div>

      <div class="panel">
        {!isSaved && <Notice>{text.notSaved}</Notice>}
        <div class="result" role="status">
          {state.won && (
            <section class="card won">
              <Icon name="check" />
              <h2>{text.play.solved}</h2>
              {settings.showTimer && <p class="muted">{text.play.time(clockFace(seconds))}</p>}
              <button type="button" class="button primary" onClick={onNewGame}>
                {text.play.another}
              </button>
            </section>
          )}
        </div>
        {!isPaused && <HintCard hint={hint} />}
        {!state.won && (
          <div class="controls" inert={isPaused}>
            <div class="tools" onMouseDown={keepFocus}>
              <Tool icon="undo" label={text.undo} idle={!state.canUndo} onClick={undo} />
              <Tool icon="redo" label={text.play.redo} idle={!state.canRedo} onClick={redo} />
              <Tool icon="erase" label={text.erase} onClick={erase} />
              <Tool
                icon="notes"
                label={text.play.fillNotes}
                onClick={() => play(...fillingNotes(state.cells))}
              />
              <Tool icon="hint" label={text.play.hint} onClick={askHint} />
            </div>
            <div class="segments" role="group" aria-label={text.play.mode} onMouseDown={keepFocus}>
              {MODES.map((it) => (
                <button
                  key={it}
                  type="button"
                  aria-pressed={it === mode}
                  onClick={() => setMode(it)}
                >
                  {text.play.modes[it]}
                </button>
              ))}
            </div>
            <Keypad spelling={spelling} missing={missing} mode={mode} onDigit={write} />
            <p class="remark" role="status">
              <span class="unseen">{text.play.modes[mode]}. </span>
              {conflict && <span class="danger">{sentence(words.conflict(conflict))}</span>}
              {!conflict && cage && <Combinations {...cage} spelling={spelling} />}
            </p>
          </div>
        )}
        <RulesCard puzzle={state.puzzle} frame={frame} remarks={session.remarks} />
      </div>

      {dialog === "share" && <ShareDialog game={session.game} onClose={closeDialog} />}
      {dialog === "help" && <HelpDialog rules={rules} onClose={closeDialog} />}
    </div>
  );
}

const MOST_COMBINATIONS = 12;

function Combinations(cage: { sum: number; combinations: number[][]; spelling: string[] }) {
  const gap = cage.spelling.length > 10 ? "+" : "";
  return (
    <span class="combinations">
      <b>{cage.sum} =</b>
      {cage.combinations.slice(0, MOST_COMBINATIONS).map((digits) => (
        <span key={digits.join()}>{digits.map((it) => cage.spelling[it]).join(gap)}</span>
      ))}
      {cage.combinations.length > MOST_COMBINATIONS && "…"}
    </span>
  );
}
