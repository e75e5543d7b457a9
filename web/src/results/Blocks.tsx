import type { Grid, Shown } from "../api/wire";
import { WithLinks } from "../forms/Wording";
import { FigureView } from "../plots/FigureView";
import { Equation } from "./Equation";
import { Named } from "./Named";

export type Block = Shown["blocks"][number];

export function Blocks({ blocks }: { blocks: Block[] }) {
  return (
    <div class="blocks">
      {blocks.map((block, index) => (
        <BlockView key={index} block={block} />
      ))}
    </div>
  );
}

function BlockView({ block }: { block: Block }) {
  switch (block.type) {
    case "heading":
      return <h3>{block.text}</h3>;
    case "text":
      return (
        <p>
          <WithLinks text={block.text} onlyMarked />
        </p>
      );
    case "item":
    case "accuracy":
      return (
        <p class={block.type}>
          <WithLinks text={block.text} onlyMarked />
        </p>
      );
    case "equation":
      return (
        <div class="equation">
          <Equation source={block} />
        </div>
      );
    case "grid":
      return <Table grid={block} />;
    case "figure":
      return <FigureView figure={block} />;
  }
}

/** A line may otherwise break at the hyphen of ±8e-05. */
const isMargin = (cell: unknown) => typeof cell === "string" && cell.startsWith("±");

function Table({ grid: { header, rows, numeric, names } }: { grid: Grid }) {
  const worded = (cell: string) =>
    Object.hasOwn(names, cell) ? <Named name={names[cell]} of={cell} /> : cell;
  const kind = (column: number) => (numeric.includes(column) ? "number" : undefined);
  return (
    <table>
      {header.length > 0 && (
        <thead>
          <tr>
            {header.map((title, column) => (
              <th key={column} class={kind(column)} scope="col">
                {worded(title)}
              </th>
            ))}
          </tr>
        </thead>
      )}
      <tbody>
        {rows.map((row, index) => (
          <tr key={index}>
            {row.map((cell, column) => (
              <td key={column} class={kind(column) ?? (isMargin(cell) ? "margin" : undefined)}>
                {typeof cell === "string" ? worded(cell) : <Equation source={cell} />}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
