import type { ComponentChildren } from "preact";
import { useSettings, useText } from "../settings";
import { Icon } from "../ui/icon";
import { capitalized, useWords } from "../words";
import { describe } from "../work/job";
import type { Output } from "../work/run";

interface Props {
  count: number;
  isCapped: boolean;
  study?: Output<"study">;
  onStep: (index: number) => void;
  /** What can be done with a sound puzzle. */
  children: ComponentChildren;
}

export function Verdict({ count, isCapped, study, onStep, children }: Props) {
  const [text, words, { language }] = [useText(), useWords(), useSettings()];
  if (count !== 1) {
    const many = text.solve.many(count.toLocaleString(language) + (isCapped ? "+" : ""));
    return <p class="card unsound">{count === 0 ? text.causes["no-solution"] : many}</p>;
  }
  const techniques = study?.explanation.steps.map((step) => step.technique) ?? [];
  return (
    <section class="card verdict">
      <h2>
        <Icon name="check" />
        {text.solve.sound}
      </h2>
      {study && techniques.length > 0 && (
        <>
          <dl class="facts">
            <div>
              <dt>{text.order.difficulty}</dt>
              <dd>{capitalized(words.difficulty(study.grade.difficulty))}</dd>
            </div>
            <div>
              <dt>{text.solve.grade}</dt>
              <dd>
                {study.grade.rating.toLocaleString(language, { minimumFractionDigits: 1 })}
                {study.grade.exact || "+"}
              </dd>
            </div>
            <div>
              <dt>{text.solve.effort}</dt>
              <dd>{text.solve.minutes(Math.max(1, Math.round(study.seconds / 60)))}</dd>
            </div>
          </dl>
          <div class="tags">
            {[...new Set(techniques)].map((technique) => (
              <button
                key={technique}
                type="button"
                onClick={() => onStep(techniques.indexOf(technique))}
              >
                {words.technique(technique)}{" "}
                <b>{techniques.filter((it) => it === technique).length}</b>
              </button>
            ))}
          </div>
        </>
      )}
      {study?.explanation.stopped && (
        <p class="muted">{describe(study.explanation.stopped, text)}</p>
      )}
      <div class="actions">{children}</div>
    </section>
  );
}
