import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { useSettings, useText } from "../settings";
import type { Text } from "../text/en";
import { Notice } from "../ui/notice";
import { sentence } from "../words";
import type { Failure } from "./failure";
import type { Jobs, Progress } from "./jobs";
import { type Input, type Output, run } from "./run";

interface Status {
  isBusy?: boolean;
  wasCancelled?: boolean;
  progress?: Progress;
  failure?: Failure;
}

export interface Job extends Status {
  /** Cancels the job before it, if that still runs. */
  start<Name extends keyof Jobs>(
    name: Name,
    input: Input<Name>,
    then: (result: Output<Name>) => void,
  ): void;
  /** Forgets the job, running or failed. */
  reset(): void;
  cancel(): void;
  retry(): void;
}

/** One job at a time, which ends with its component. */
export function useJob(): Job {
  const [status, setStatus] = useState<Status>({});
  const last = useRef<{ stop(): void; retry(): void }>();
  useEffect(() => () => last.current?.stop(), []);

  const start: Job["start"] = (name, input, then) => {
    last.current?.stop();
    setStatus({ isBusy: true });
    const stop = run(
      name,
      input,
      (outcome) => {
        setStatus("failure" in outcome ? outcome : {});
        if ("result" in outcome) then(outcome.result);
      },
      (progress) => setStatus({ isBusy: true, progress }),
    );
    last.current = { stop, retry: () => start(name, input, then) };
  };
  const stopWith = (next: Status) => () => {
    last.current?.stop();
    setStatus(next);
  };
  const retry = () => last.current?.retry();
  return { ...status, start, retry, reset: stopWith({}), cancel: stopWith({ wasCancelled: true }) };
}

/**
 * A job that runs whenever its input changes, unless that is missing. `latest` is the last result,
 * and `result` is that only if it belongs to the present input.
 */
export function useResult<Name extends keyof Jobs>(name: Name, input: Input<Name> | undefined) {
  const [job, key] = [useJob(), JSON.stringify(input)];
  const [ended, setEnded] = useState<{ key: string; result: Output<Name> }>();
  useLayoutEffect(() => {
    if (input === undefined) job.reset();
    else job.start(name, input, (result) => setEnded({ key, result }));
  }, [key]);
  return {
    ...job,
    latest: ended?.result,
    result: ended && ended.key === key ? ended.result : undefined,
  };
}

/** In the page's language where the cause is enough; the library's details are English. */
export function describe({ message, cause }: Failure, text: Text): string {
  if (!cause) return text.notLoaded;
  const known: Partial<Record<string, string>> = text.causes;
  const lead = known[cause.kind];
  const isEnough = [
    "no-solution",
    "multiple-solutions",
    "out-of-budget",
    "stuck",
    "too-large",
  ].includes(cause.kind);
  return lead && isEnough ? lead : `${lead ?? ""} ${sentence(message)}`;
}

/** A job's progress once it takes a while, or why it ended with no result. */
export function JobStatus({
  job,
  label,
  canRetry,
}: {
  job: Job;
  label: string;
  canRetry?: boolean;
}) {
  const [text, { language }] = [useText(), useSettings()];
  const [isSlow, setSlow] = useState(false);
  useEffect(() => {
    setSlow(false);
    const timer = job.isBusy ? setTimeout(() => setSlow(true), 250) : undefined;
    return () => clearTimeout(timer);
  }, [job.isBusy]);

  const retry = canRetry && (
    <button type="button" class="link" onClick={job.retry}>
      {text.retry}
    </button>
  );
  if (job.failure) {
    return (
      <Notice>
        {describe(job.failure, text)} {!job.failure.cause && retry}
      </Notice>
    );
  }
  if (job.wasCancelled && retry) {
    return (
      <p class="card muted">
        {text.cancelled} {retry}
      </p>
    );
  }
  if (!job.isBusy || !isSlow) return null;

  const { progress } = job;
  const counted = progress && "done" in progress ? progress : undefined;
  const steps = progress && "steps" in progress && progress.steps.toLocaleString(language);
  return (
    <div class="card working">
      <div>
        <span role="status">{label}</span>
        <small>{counted ? `${counted.done} / ${counted.total}` : steps && text.steps(steps)}</small>
        {counted ? (
          <progress key="counted" aria-label={label} value={counted.done} max={counted.total} />
        ) : (
          <progress aria-label={label} />
        )}
      </div>
      <button type="button" class="button" onClick={job.cancel}>
        {text.cancel}
      </button>
    </div>
  );
}
