// Small drawings of paper and cards. Lengths are in millimetres.

import type { ComponentChildren } from "preact";

const Diagram = ({ size, children }: { size: number; children: ComponentChildren }) => (
  <svg class="diagram" viewBox={`${-size / 2} ${-size / 2} ${size} ${size}`} aria-hidden="true">
    {children}
  </svg>
);

interface Size {
  width: number;
  height: number;
}

const Leaf = ({ width, height, rx = 0 }: Size & { rx?: number }) => (
  <rect x={-width / 2} y={-height / 2} width={width} height={height} rx={rx} />
);

export function Paper({ width, height }: Size) {
  const columns = width > 185 ? 2 : 1;
  const measure = (width - 30) / columns - 10;
  const line = (column: number, row: number) =>
    `M${-width / 2 + 20 + column * (measure + 10)} ${-height / 2 + 30 + row * 22}h${measure}`;
  const rows = Array.from({ length: Math.floor((height - 40) / 22) }, (_, row) => row);
  return (
    <Diagram size={310}>
      <Leaf width={width} height={height} />
      <path
        d={[0, 1]
          .slice(0, columns)
          .flatMap((column) => rows.map((row) => line(column, row)))
          .join("")}
      />
    </Diagram>
  );
}

export const Card = (size: Size) => (
  <Diagram size={140}>
    <Leaf {...size} rx={5} />
    <circle cy={-size.height / 6} r={Math.min(size.width, size.height) / 6} />
    <path
      d={`M${-size.width / 3} ${size.height / 6}h${size.width / 1.5}m0 10h${-size.width / 1.5}`}
    />
  </Diagram>
);

/** `rows` has an "f" for each face on a sheet, and a "b" for each back. */
export function Sheet({ rows }: { rows: string[] }) {
  const [width, height] = [180 / rows[0].length, 261 / rows.length];
  const cards = rows.flatMap((row, y) =>
    [...row].map((side, x) => ({ side, x: x * width - 90, y: y * height - 130 })),
  );
  return (
    <Diagram size={310}>
      <Leaf width={210} height={297} />
      {cards.map(({ side, x, y }) => (
        <rect
          key={`${x} ${y}`}
          class={side === "b" ? "back" : ""}
          x={x}
          y={y}
          width={width}
          height={height}
        />
      ))}
    </Diagram>
  );
}
