/** What stands above or beside a review's board: the key to its marks, and the details. */

import type { VNode } from "preact";
import type { ReviewModel } from "../play/review";
import type { Voice } from "../play/review-state";
import { Button } from "../ui/controls";
import type { CoachWords } from "../words/coach";
import { ReviewChart } from "./review-chart";
import { MoveList } from "./review-moves";

interface Props {
  t: CoachWords;
  model: ReviewModel;
  seek: (place: number, voice?: Voice) => void;
}

function Details({ t, model, seek }: Props): VNode {
  const { figures, chart, jumps, place, message } = model;
  const text = [message.title, message.text].filter(Boolean).join(" ");
  return (
    <div class="panel">
      <div class="summary" part="summary">
        {figures.map(({ text, detail }) => (
          <p title={detail}>
            {text}
            {detail && <small> {detail}</small>}
          </p>
        ))}
      </div>
      {chart && (
        // The slider speaks for itself.
        <ReviewChart t={t} chart={chart} at={place} text={text} seek={(to) => seek(to, "quiet")} />
      )}
      <MoveList t={t} jumps={jumps} faults={chart?.faults ?? []} at={place} seek={seek} />
    </div>
  );
}

export function ReviewTop(props: Props): VNode {
  const { key, asides, deeper } = props.model;
  const { text, progress, action } = deeper;
  return (
    <>
      <Details {...props} />
      <div class="key">
        <p>
          {key.map(({ sign, text }) => (
            <span>
              {sign && <i class={sign} />}
              {text}{" "}
            </span>
          ))}
        </p>
        {asides.map((aside) => (
          <small>{aside}</small>
        ))}
      </div>
      {text && (
        <div class="deeper">
          <span>{text}</span>
          {progress && <progress aria-label={text} max={progress.total} value={progress.done} />}
          {action && <Button onClick={action.run} children={action.label} />}
        </div>
      )}
    </>
  );
}
