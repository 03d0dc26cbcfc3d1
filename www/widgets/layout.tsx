/** The parts of a page: sections, rows and figures. */

import type { ComponentChildren, RenderableProps, VNode } from "preact";
import { Button, Icon, takeFocus } from "../ui/controls";
import { FORWARD } from "../ui/icons";

type SectionProps = RenderableProps<{ title: string; note?: string }>;

export function Section({ title, note, children }: SectionProps): VNode {
  return (
    <section>
      <h2>{title}</h2>
      {note && <p class="note">{note}</p>}
      {children}
    </section>
  );
}

export function Caption({ title, about }: { title: ComponentChildren; about?: string }): VNode {
  return (
    <span class="caption">
      <b>{title}</b> {about && <small>{about}</small>}
    </span>
  );
}

type RowProps = RenderableProps<{ href?: string; onClick?: () => void; focused?: boolean }>;

/** A row that leads somewhere: a link if it has an `href`, and otherwise a button. */
export function Row({ href, onClick, focused, children }: RowProps): VNode {
  const content = [children, <Icon path={FORWARD} />];
  return href ? (
    <a class="row" href={href} ref={focused ? takeFocus : undefined} children={content} />
  ) : (
    <Button class="row" onClick={onClick} children={content} />
  );
}

export function Badge({ icon }: { icon: string }): VNode {
  return (
    <span class="badge">
      <Icon path={icon} />
    </span>
  );
}

/** The usual row: an icon, and what it leads to. */
export function LinkRow(props: {
  href: string;
  icon: string;
  title: string;
  about?: string;
}): VNode {
  const { href, icon, ...caption } = props;
  return (
    <Row href={href}>
      <Badge icon={icon} />
      <Caption {...caption} />
    </Row>
  );
}

/** A card that says why there is nothing to show. */
export function EmptyCard({ text }: { text: string }): VNode {
  return (
    <div class="card">
      <p class="empty">{text}</p>
    </div>
  );
}

/** Large numbers side by side, each over its label. */
export function Figures({ items }: { items: [label: string, value: string][] }): VNode {
  return (
    <dl class="figures">
      {items.map(([label, value]) => (
        <div>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
