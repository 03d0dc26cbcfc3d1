/** Ways to stop waiting: on a signal, or when a download stalls. */

const SILENCE_MS = 20_000;

/** For each download under way, the function that starts its wait afresh. */
const waiting = new Set<() => void>();

/** Rejects with the signal's reason as soon as it aborts, whatever `work` goes on to do. */
export function abortable<T>(work: Promise<T>, signal?: AbortSignal): Promise<T> {
  return new Promise((resolve, reject) => {
    const abort = (): void => reject(signal?.reason as Error);
    if (signal?.aborted) abort();
    signal?.addEventListener("abort", abort);
    void work.then(resolve, reject).finally(() => signal?.removeEventListener("abort", abort));
  });
}

/**
 * Gives up on a download once the line has been silent for too long. Any download's bytes count,
 * since a browser may serve them in turn, and tells nothing of a script's progress.
 */
export function inTime<T>(load: (signal: AbortSignal) => Promise<T>): Promise<T> {
  const stop = new AbortController();
  const giveUp = (): void => stop.abort(new DOMException("The download stalled.", "TimeoutError"));
  let timer = setTimeout(giveUp, SILENCE_MS);
  const waitAfresh = (): void => {
    clearTimeout(timer);
    timer = setTimeout(giveUp, SILENCE_MS);
  };
  waiting.add(waitAfresh);
  return abortable(load(stop.signal), stop.signal).finally(() => {
    clearTimeout(timer);
    waiting.delete(waitAfresh);
  });
}

/** A response's body, whose bytes tell `inTime` that the line is alive. */
export function watchedBody({ body }: Response): ReadableStream<BufferSource> | undefined {
  const watch = new TransformStream<BufferSource, BufferSource>({
    transform(bytes, stream) {
      for (const waitAfresh of waiting) waitAfresh();
      stream.enqueue(bytes);
    },
  });
  return body?.pipeThrough(watch);
}
