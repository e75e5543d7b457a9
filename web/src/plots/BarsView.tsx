import type { Bars } from "../api/wire";
import { Legend } from "./Legend";
import { curveVariable } from "./palette";
import { worded } from "./scales";

/** As a table, so that every value can be read, and read out. */
export function BarsView({ bars: { title, x, names, series } }: { bars: Bars }) {
  const values = series.flatMap((each) => each.values.map((value) => value ?? 0));
  const [low, high] = [Math.min(0, ...values), Math.max(0, ...values)];
  const share = (value: number) => `calc((100% - 34px) * ${value / (high - low || 1)})`;
  return (
    <figure class="plot">
      <figcaption>
        <span class="plot-title" title={title}>
          {title}
        </span>
        <span class="plot-unit">{[x.label, x.unit].filter(Boolean).join(", ")}</span>
      </figcaption>
      <div class="bars">
        <table>
          <tbody>
            {names.map((name, row) => (
              <tr key={name}>
                <th scope="row">{name}</th>
                <td>
                  {series.map(({ label, values: { [row]: value } }, color) => (
                    <span class="bar" key={label} title={label}>
                      <i
                        style={{
                          background: `var(${curveVariable(color)})`,
                          marginLeft: share(Math.min(value ?? 0, 0) - low),
                          width: share(Math.abs(value ?? 0)),
                        }}
                      />
                      {value == null ? "none" : worded(Math.abs(value) < 1e-3 * (high - low) ? 0 : value, 2)}
                    </span>
                  ))}
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <div class="plot-foot">
        <Legend
          curves={series
            .filter(({ label }) => label)
            .map(({ label }, color) => ({ label, color, style: "solid" }))}
        />
      </div>
    </figure>
  );
}
