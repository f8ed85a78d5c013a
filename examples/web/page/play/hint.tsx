import type { Advice, Game, GameState, Symbols } from "pencilmark/play";
import { useLayoutEffect, useState } from "preact/hooks";
import { useSettings, useText } from "../settings";
import { HintBox } from "../ui/hint-box";
import { sentence } from "../words";
import { JobStatus, useResult } from "../work/job";
import { savedForm } from "./shelf";

/** A hint that gives away more each time that it is asked. Any move ends it. */
export function useHint(
  game: Game,
  state: GameState,
  symbols: Symbols,
  apply: (advice: Advice) => void,
) {
  const { language, modernHints: modern } = useSettings();
  const [asked, setAsked] = useState<{ state: GameState; stage: number }>();
  const stage = asked?.state === state ? asked.stage : undefined;
  const job = useResult(
    "hint",
    stage === undefined
      ? undefined
      : { game: savedForm(game), grid: state.grid, modern, language, symbols },
  );
  const close = () => setAsked(undefined);
  useLayoutEffect(() => void (job.wasCancelled && close()), [job.wasCancelled]);

  const found = job.result;
  const isWhole = found !== undefined && stage === found.stages.length - 1;
  const advance = () => {
    if (stage === undefined) setAsked({ state, stage: 0 });
    else if (job.failure) job.retry();
    else if (isWhole) apply(found.advice);
    else if (found) setAsked({ state, stage: stage + 1 });
  };
  return {
    job,
    found,
    stage: stage ?? 0,
    drawing: isWhole ? found.drawing : undefined,
    advance,
    close,
  };
}

export function HintCard({ hint }: { hint: ReturnType<typeof useHint> }) {
  const text = useText().play;
  return (
    <div class="hint-place" aria-live="polite">
      <JobStatus job={hint.job} label={text.seekingHint} />
      {hint.found && <HintBox {...hint} stages={hint.found.stages.map(sentence)} />}
    </div>
  );
}
