import { useText } from "../settings";
import { IconButton } from "./icon";

interface Props {
  /** The sentences of a hint, of which each gives away more. */
  stages: string[];
  stage: number;
  advance: () => void;
  close: () => void;
}

export function HintBox({ stages, stage, advance, close }: Props) {
  const text = useText();
  return (
    <section class="card hint-card" aria-label={text.play.hint}>
      {/* On a phone a long hint scrolls, which a keyboard must be able to do too. */}
      <p key={stage} tabIndex={0}>
        {stages[stage]}
      </p>
      <div class="row">
        <span class="stages" aria-hidden="true">
          {stages.length > 1 &&
            stages.map((it, index) => <i key={it} data-reached={index <= stage} />)}
        </span>
        <button type="button" class="button primary small" onClick={advance}>
          {stage < stages.length - 1 ? text.play.more : text.play.apply}
        </button>
        <IconButton icon="close" label={text.close} onClick={close} />
      </div>
    </section>
  );
}
