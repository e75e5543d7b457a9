// Generated from src/jounce/studio/wire by `npm run types`. Do not edit.

/**
 * These are the calls. Any answer may be a `Refusal`, and long work sends `Progress` before its answer.
 */
export interface Api {
  start: Call_Nothing_Start_;
  draft: Call_DraftToStore_Nothing_;
  recent: Call_Nothing_Recent_;
  resume: Call_OfDraft_WholeDraft_;
  check: Call_OfStudy_Checked_;
  vet: Call_OfAnalysis_Nothing_;
  example: Call_Named_OfStudy_;
  open: Call_Upload_OfStudy_;
  save: Call_Save_Text_;
  script: Call_OfAnalysis_Text_;
  independent: Call_RoadSplit_OfStudy_;
  carry: Call_ModelChange_Rewritten_;
  convert: Call_Conversion_Rewritten_;
  place: Call_DroppedFile_Destinations_;
  read: Call_Reading_Read_;
  columns: Call_Reading_LogColumns_;
  record: Call_Reading_Read_;
  analyze: Call_Work_Union_Shown__Progress__;
  responses: Call_Designs_Union_Shown__Progress__;
  bands: Call_FollowUp_Union_Shown__Progress__;
  redraw: Call_Redraw_Shown_;
  detail: Call_Span_Union_Plot__HeatMap__Bars__;
  candidates: Call_Ranking_Candidates_;
  promote: Call_Promotion_OfStudy_;
  front: Call_OfDesign_Front_;
  trial: Call_Trial_Union_Shown__Progress__;
  adopt: Call_Adoption_OfStudy_;
  fitted: Call_FitPromotion_FitPromoted_;
  motion: Call_OfResult_Motion_;
  export: Call_Export_Refusal_;
  fmu: Call_OfStudy_Fmu_;
}
export interface Call_Nothing_Start_ {
  request: Nothing;
  answer: Start;
}
export interface Nothing {}
/**
 * A page starts from this. `workspace` names what was opened, and `own_model` is a sample user's model.
 */
export interface Start {
  study: {
    [k: string]: unknown;
  };
  workspace: string;
  file_name: string | null;
  draft: Draft | null;
  models: Choice[];
  examples: Choice[];
  own_model: {
    [k: string]: unknown;
  };
}
/**
 * This is a study as it was last edited. `edited` is in milliseconds since 1970.
 */
export interface Draft {
  study: {
    [k: string]: unknown;
  };
  edited: number;
}
export interface Choice {
  value: string;
  label: string;
}
export interface Call_DraftToStore_Nothing_ {
  request: DraftToStore;
  answer: Nothing;
}
/**
 * This asks to store a draft. A plain `Draft` is the one draft of its workspace, which `start` gives back.
 */
export interface DraftToStore {
  workspace: string;
  draft: WholeDraft | Draft;
}
/**
 * This is a whole draft. Reset goes back to `opened`, and `supplied` has the sections as the page added them.
 */
export interface WholeDraft {
  id: string;
  edited: number;
  workspace: string;
  is_first: boolean;
  is_edited: boolean;
  file_name: string | null;
  parent: string | null;
  parent_edited: number;
  study: {
    [k: string]: unknown;
  };
  opened: {
    [k: string]: unknown;
  } | null;
  supplied: {
    [k: string]: unknown;
  };
}
export interface Call_Nothing_Recent_ {
  request: Nothing;
  answer: Recent;
}
/**
 * The user can choose from these drafts, and a new page starts from the `last`.
 */
export interface Recent {
  drafts: Listed[];
  last: string | null;
}
/**
 * This is a draft in a list. One that names files holds only in their `folder`.
 */
export interface Listed {
  id: string;
  edited: number;
  workspace: string;
  is_first: boolean;
  is_edited: boolean;
  file_name: string | null;
  parent: string | null;
  parent_edited: number;
  title: string;
  folder: string | null;
}
export interface Call_OfDraft_WholeDraft_ {
  request: OfDraft;
  answer: WholeDraft;
}
export interface OfDraft {
  id: string;
}
export interface Call_OfStudy_Checked_ {
  request: OfStudy;
  answer: Checked;
}
export interface OfStudy {
  study: {
    [k: string]: unknown;
  };
}
/**
 * This answers a check. A result is current while its key is in `keys`; `sections` start an analysis off.
 *
 * `lacks` lists the analyses that do not apply, if that can be told.
 * `looks` names the figures that the study asks for, and `names` has each metric's and channel's name by its key.
 * `changes` says what has changed in Jounce since the study was saved.
 */
export interface Checked {
  faults: Fault[];
  groups: Group[];
  title: string;
  summary: string;
  keys: {
    [k: string]: string;
  };
  sections: {
    [k: string]: {
      [k: string]: unknown;
    };
  };
  preview: Preview | null;
  lacks:
    | (
        | "run"
        | "frequency"
        | "explore"
        | "conflict"
        | "optimize"
        | "fit"
        | "compare"
        | "compare_frequency"
        | "verify"
        | "setup"
        | "road"
        | "derive"
      )[]
    | null;
  names: {
    [k: string]: string;
  };
  looks: string;
  entries: Entry[];
  changes: string[];
  can_be_extended: boolean;
}
/**
 * This is a fault of the study. `message` is for beside its field, and `located` for anywhere else.
 */
export interface Fault {
  address: (string | number)[];
  message: string;
  located: string;
}
/**
 * A group shows only beside `analyses`, if any are named. With `beside_result` it is there, and not in the form.
 */
export interface Group {
  title: string;
  note: string;
  warning: string;
  beside_result: boolean;
  fields: (
    | QuantityField
    | ChoiceField
    | SeveralField
    | FlagField
    | TextField
    | MenuField
    | CardField
    | SignalField
    | RoadModeField
    | VariantsField
    | VaryField
    | SearchField
    | RecordsField
    | FittedField
    | DefinitionField
  )[];
  advanced: boolean;
  previews_inputs: boolean;
  analyses: (
    | "run"
    | "frequency"
    | "explore"
    | "conflict"
    | "optimize"
    | "fit"
    | "compare"
    | "compare_frequency"
    | "verify"
    | "setup"
    | "road"
    | "derive"
  )[];
}
/**
 * This field takes a number. An SI value times `scale` is in `unit`.
 *
 * Where the study gives no value, `default` holds. Failing that the value follows others, as `hint` says.
 * `idle` says why it has no effect, if it has none. A value that `is_zero` cannot change by a percentage.
 * One that `is_required` keeps its key when it is emptied. `per` says what it is given for, such as one wheel.
 */
export interface QuantityField {
  address: (string | number)[];
  label: string;
  section: string;
  type: "quantity" | "quantities";
  unit: string;
  si: string;
  scale: number;
  default: number | null;
  hint: string;
  slider: Slider | null;
  idle: string;
  is_zero: boolean;
  is_required: boolean;
  per: string;
}
/**
 * A slider is in its field's display unit. For a value typed in another `unit`, `as_typed` is the one in that.
 */
export interface Slider {
  low: number;
  high: number;
  step: number;
  value: number;
  unit: string;
  as_typed: Slider | null;
}
export interface ChoiceField {
  address: (string | number)[];
  label: string;
  section: string;
  type: "choice";
  choices: Choice[];
  default: string;
  idle: string;
}
export interface SeveralField {
  address: (string | number)[];
  label: string;
  section: string;
  type: "several";
  choices: Choice[];
  default: string[];
  hint: string;
}
export interface FlagField {
  address: (string | number)[];
  label: string;
  section: string;
  type: "flag";
  default: boolean;
}
export interface TextField {
  address: (string | number)[];
  label: string;
  section: string;
  type: "text" | "notes";
  hint: string;
}
export interface MenuField {
  address: (string | number)[];
  label: string;
  section: string;
  type: "menu";
  actions: Action[];
}
/**
 * An action's edits are made, and undone, together. The first one's place is brought into view.
 *
 * `warning` is for when they rest on a default, because the user's own value is at fault.
 * `note` says what they discard.
 */
export interface Action {
  label: string;
  section: string;
  edits: Edit[];
  warning: string;
  note: string;
}
/**
 * An edit gives an address a new value. None removes what is there.
 */
export interface Edit {
  address: (string | number)[];
  value: {
    [k: string]: unknown;
  };
}
/**
 * A card shows a part of the study, in the one of its `forms` that is labelled `form`.
 *
 * It takes a file if it has `questions`. One that `is_named` goes by the last key of its address.
 */
export interface CardField {
  address: (string | number)[];
  label: string;
  section: string;
  type: "card";
  fields: (QuantityField | ChoiceField | SeveralField | FlagField | TextField | TableField)[];
  removal: Edit[];
  removal_warning: string;
  forms: Action[];
  form: string;
  is_named: boolean;
  plot: Plot | null;
  notes: string[];
  warnings: string[];
  questions: Question[];
}
/**
 * This field is a table to type in. Each column's address holds a list, all of one length.
 */
export interface TableField {
  address: (string | number)[];
  label: string;
  section: string;
  type: "table";
  columns: QuantityField[];
}
/**
 * A `thinned` plot keeps every peak, and has more samples to give for a narrower span.
 */
export interface Plot {
  type: "plot";
  title: string;
  x: Axis;
  y: Axis;
  xs: string[];
  curves: Curve[];
  marks: Mark[];
  bands: Band[];
  labels: Label[];
  second_y: SecondScale | null;
  thinned: boolean;
}
export interface Axis {
  label: string;
  unit: string;
  log: boolean;
  downward: boolean;
}
/**
 * A curve's `x` is an index into its plot's `xs`.
 */
export interface Curve {
  label: string;
  x: number;
  y: string;
  style: "solid" | "dashed" | "dotted" | "points" | "line_and_points";
  color: number | null;
}
export interface Mark {
  label: string;
  axis: "x" | "y";
  values: number[];
}
export interface Band {
  label: string;
  x: string;
  low: string;
  high: string;
  color: number | null;
}
export interface Label {
  text: string;
  x: number;
  y: number;
  angle: number;
  color: number | null;
}
export interface SecondScale {
  axis: Axis;
  ratio: number;
}
/**
 * A question asks for what a file may fail to say about itself.
 */
export interface Question {
  key: string;
  label: string;
  hint: string;
  choices: Choice[];
}
/**
 * This field holds a signal, and takes a file if it has `questions`.
 */
export interface SignalField {
  address: (string | number)[];
  label: string;
  section: string;
  type: "signal";
  shapes: ShapeForm[];
  default: {
    [k: string]: unknown;
  };
  questions: Question[];
  is_optional: boolean;
}
/**
 * This form is for one kind of signal. Addresses are within it, and only one field of each row may be given.
 */
export interface ShapeForm {
  kind: string;
  label: string;
  starter: {
    [k: string]: unknown;
  };
  rows: (QuantityField | ChoiceField | SeveralField | FlagField | TextField)[][];
}
/**
 * This field says how the wheels share the road. `own` has the key of each wheel's road, `sides` each side's.
 */
export interface RoadModeField {
  address: (string | number)[];
  label: string;
  section: string;
  type: "road_mode";
  choices: Choice[];
  value: string;
  own: string[];
  sides: string[];
}
/**
 * This field holds named sets of changes, each of them a `noun`. New ones take the first free of `names`.
 *
 * `targets` are the values that may differ, by the name that a study file gives them.
 */
export interface VariantsField {
  address: (string | number)[];
  label: string;
  section: string;
  type: "variants";
  noun: string;
  names: string[];
  targets: {
    [k: string]: QuantityField | ChoiceField;
  };
}
export interface VaryField {
  address: (string | number)[];
  label: string;
  section: string;
  type: "vary";
  targets: {
    [k: string]: QuantityField | ChoiceField;
  };
}
/**
 * A search may vary `targets`, and seek or limit `metrics`. `limits` has the limited ones' units.
 */
export interface SearchField {
  address: (string | number)[];
  label: string;
  section: string;
  type: "search";
  targets: {
    [k: string]: QuantityField;
  };
  metrics: string[];
  limits: {
    [k: string]: QuantityField;
  };
}
/**
 * This field holds measured records. A column may be any of `quantities`, and a record may set `targets`.
 */
export interface RecordsField {
  address: (string | number)[];
  label: string;
  section: string;
  type: "records";
  quantities: QuantityField[];
  targets: {
    [k: string]: QuantityField;
  };
}
export interface FittedField {
  address: (string | number)[];
  label: string;
  section: string;
  type: "fitted";
  targets: {
    [k: string]: QuantityField;
  };
}
/**
 * This field edits a user's own model. `elements` are the kinds of force element.
 *
 * `inherited` lists, by what they are, the names of the model that it extends.
 */
export interface DefinitionField {
  address: (string | number)[];
  label: string;
  section: string;
  type: "definition";
  elements: ShapeForm[];
  inherited: {
    [k: string]: string[];
  };
}
/**
 * The preview shows the study's inputs before a run, with `plots` by the section that they show.
 */
export interface Preview {
  plots: {
    [k: string]: Plot[];
  };
  notes: string[];
}
/**
 * An entry says how the value at an address was read.
 */
export interface Entry {
  address: (string | number)[];
  text: string;
}
export interface Call_OfAnalysis_Nothing_ {
  request: OfAnalysis;
  answer: Nothing;
}
/**
 * This names an analysis, and for a run the measured `record` to follow, if not the first.
 */
export interface OfAnalysis {
  study: {
    [k: string]: unknown;
  };
  analysis:
    | "run"
    | "frequency"
    | "explore"
    | "conflict"
    | "optimize"
    | "fit"
    | "compare"
    | "compare_frequency"
    | "verify"
    | "setup"
    | "road"
    | "derive";
  record: string | null;
}
export interface Call_Named_OfStudy_ {
  request: Named;
  answer: OfStudy;
}
export interface Named {
  name: string;
}
export interface Call_Upload_OfStudy_ {
  request: Upload;
  answer: OfStudy;
}
export interface Upload {
  name: string;
  content: string;
}
export interface Call_Save_Text_ {
  request: Save;
  answer: Text;
}
/**
 * This asks to save. `as_typed` keeps the typed units, and saves a study that is at fault as unfinished.
 */
export interface Save {
  study: {
    [k: string]: unknown;
  };
  as_typed: boolean;
}
export interface Text {
  text: string;
}
export interface Call_OfAnalysis_Text_ {
  request: OfAnalysis;
  answer: Text;
}
export interface Call_RoadSplit_OfStudy_ {
  request: RoadSplit;
  answer: OfStudy;
}
/**
 * This asks to split a shared road into one for each wheel, or `by_side`.
 */
export interface RoadSplit {
  study: {
    [k: string]: unknown;
  };
  by_side: boolean;
}
export interface Call_ModelChange_Rewritten_ {
  request: ModelChange;
  answer: Rewritten;
}
export interface ModelChange {
  study: {
    [k: string]: unknown;
  };
  model: string;
}
/**
 * The server has changed this study, and the notes and warnings tell the user how.
 */
export interface Rewritten {
  study: {
    [k: string]: unknown;
  };
  notes: string[];
  warnings: string[];
}
export interface Call_Conversion_Rewritten_ {
  request: Conversion;
  answer: Rewritten;
}
/**
 * This asks to give the signal at `address` by `key`, in place of that key's alternative.
 */
export interface Conversion {
  study: {
    [k: string]: unknown;
  };
  address: (string | number)[];
  key: string;
}
export interface Call_DroppedFile_Destinations_ {
  request: DroppedFile;
  answer: Destinations;
}
export interface DroppedFile {
  name: string;
  content: string;
  study: {
    [k: string]: unknown;
  };
}
export interface Destinations {
  is_study: boolean;
  destinations: Destination[];
}
/**
 * A destination takes a file. `fit` says how it reads there, and what it `replaces` must leave the study.
 */
export interface Destination {
  address: (string | number)[];
  label: string;
  questions: Question[];
  replaces: (string | number)[][];
  fit: "refused" | "doubtful" | "clean";
}
export interface Call_Reading_Read_ {
  request: Reading;
  answer: Read;
}
/**
 * This asks to read a file for the field at `address`, with the `answers` to its questions.
 *
 * A `copy_name` from an earlier answer stands for the content.
 */
export interface Reading {
  name: string;
  content: string;
  study: {
    [k: string]: unknown;
  };
  address: (string | number)[];
  answers: {
    [k: string]: string;
  };
  copy_name: string | null;
}
/**
 * The study is to hold `value`, which was read from a file. `kept` are the settings there that still apply.
 */
export interface Read {
  value: {
    [k: string]: unknown;
  };
  notes: string[];
  warnings: string[];
  kept: {
    [k: string]: unknown;
  };
  copy_name: string | null;
}
export interface Call_Reading_LogColumns_ {
  request: Reading;
  answer: LogColumns;
}
/**
 * These are a log's columns of numbers, with the `sample_rate` in Hz if the file states one.
 */
export interface LogColumns {
  columns: LogColumn[];
  sample_rate: number | null;
  note: string;
}
/**
 * A column has its heading's `unit`, and may be `suggested` as `time`, `inputs.NAME` or `channels.NAME`.
 */
export interface LogColumn {
  number: number;
  label: string;
  unit: string;
  suggested: string;
}
export interface Call_Work_Union_Shown__Progress__ {
  request: Work;
  answer: Shown | Progress;
}
/**
 * This asks for an analysis. `keep` lists the results on screen, which are the last to be forgotten.
 */
export interface Work {
  study: {
    [k: string]: unknown;
  };
  analysis:
    | "run"
    | "frequency"
    | "explore"
    | "conflict"
    | "optimize"
    | "fit"
    | "compare"
    | "compare_frequency"
    | "verify"
    | "setup"
    | "road"
    | "derive";
  record: string | null;
  keep: string[];
}
/**
 * The page shows this result. `formats` are the endings that it can be exported with; `py` is its script.
 */
export interface Shown {
  id: string;
  key: string;
  figure: Figure;
  blocks: (Prose | Equation | Grid | Figure)[];
  warnings: ResultWarning[];
  formats: string[];
  looks: string;
}
export interface Figure {
  type: "figure";
  title: string;
  subtitle: string;
  columns: number;
  plots: (Plot | HeatMap | Bars)[];
}
/**
 * A heat map's `values` run along x first.
 */
export interface HeatMap {
  type: "heat_map";
  title: string;
  x: Axis;
  y: Axis;
  z: Axis;
  xs: string;
  ys: string;
  values: string;
}
export interface Bars {
  type: "bars";
  title: string;
  x: Axis;
  names: string[];
  series: Series[];
}
export interface Series {
  label: string;
  values: (number | null)[];
}
export interface Prose {
  type: "heading" | "text" | "item" | "accuracy";
  text: string;
}
export interface Equation {
  type: "equation";
  text: string;
  latex: string;
}
/**
 * A grid is a table to read. A cell that is among the keys of `names` is shown by its name.
 */
export interface Grid {
  type: "grid";
  header: string[];
  rows: (string | Equation)[][];
  numeric: number[];
  names: {
    [k: string]: string;
  };
}
/**
 * A warning goes with a result. Programs may rely on its `code`.
 */
export interface ResultWarning {
  code: string;
  message: string;
}
/**
 * This says how far the work is. `interim` is what it has found so far, if it has anything to show.
 */
export interface Progress {
  compiling: boolean;
  fraction: number | null;
  interim: Figure | null;
}
export interface Call_Designs_Union_Shown__Progress__ {
  request: Designs;
  answer: Shown | Progress;
}
export interface Designs {
  result: string;
  keep: string[];
  /**
   * @maxItems 8
   */
  designs: number[];
}
export interface Call_FollowUp_Union_Shown__Progress__ {
  request: FollowUp;
  answer: Shown | Progress;
}
export interface FollowUp {
  result: string;
  keep: string[];
}
export interface Call_Redraw_Shown_ {
  request: Redraw;
  answer: Shown;
}
export interface Redraw {
  result: string;
  keep: string[];
  study: {
    [k: string]: unknown;
  };
}
export interface Call_Span_Union_Plot__HeatMap__Bars__ {
  request: Span;
  answer: Plot | HeatMap | Bars;
}
export interface Span {
  result: string;
  plot: number;
  /**
   * @minItems 2
   * @maxItems 2
   */
  span: [number, number];
}
export interface Call_Ranking_Candidates_ {
  request: Ranking;
  answer: Candidates;
}
/**
 * This asks to rank a sweep's designs. Those in `also` are listed wherever they rank.
 */
export interface Ranking {
  result: string;
  /**
   * @maxItems 8
   */
  also: number[];
  metric: string | null;
  descending: boolean;
}
/**
 * These are the first of `total` designs in the order of `metric`. The `varied` columns precede the metrics.
 */
export interface Candidates {
  varied: string[];
  metrics: string[];
  labels: string[];
  units: string[];
  metric: string | null;
  total: number;
  rows: Candidate[];
  is_sampled: boolean;
}
export interface Candidate {
  design: number;
  cells: string[];
}
export interface Call_Promotion_OfStudy_ {
  request: Promotion;
  answer: OfStudy;
}
export interface Promotion {
  result: string;
  design: number;
  study: {
    [k: string]: unknown;
  };
}
export interface Call_OfDesign_Front_ {
  request: OfDesign;
  answer: Front;
}
/**
 * This asks about one `design` of a search, by default the balanced one.
 */
export interface OfDesign {
  result: string;
  design: number | null;
}
/**
 * Each row is a design, whose first `varied` cells are its values. The rest is about the chosen `design`.
 *
 * In each plot of the `figure`, the curve of the color `leading` has a point for each design.
 */
export interface Front {
  names: string[];
  labels: string[];
  units: string[];
  varied: number;
  rows: string[][];
  cases: string[];
  design: number | null;
  figure: Figure;
  leading: number;
  blocks: (Prose | Equation | Grid | Figure)[];
}
export interface Call_Trial_Union_Shown__Progress__ {
  request: Trial;
  answer: Shown | Progress;
}
export interface Trial {
  result: string;
  design: number | null;
  case: string | null;
  keep: string[];
}
export interface Call_Adoption_OfStudy_ {
  request: Adoption;
  answer: OfStudy;
}
export interface Adoption {
  result: string;
  design: number | null;
  study: {
    [k: string]: unknown;
  };
  as_variant: boolean;
}
export interface Call_FitPromotion_FitPromoted_ {
  request: FitPromotion;
  answer: FitPromoted;
}
export interface FitPromotion {
  result: string;
  study: {
    [k: string]: unknown;
  };
  as_tolerances: boolean;
}
/**
 * The fit stays current for the promoted study, whose `key` this is. A fit that was stale has none.
 */
export interface FitPromoted {
  study: {
    [k: string]: unknown;
  };
  notes: string[];
  warnings: string[];
  key: string | null;
}
export interface Call_OfResult_Motion_ {
  request: OfResult;
  answer: Motion;
}
export interface OfResult {
  result: string;
}
/**
 * This replays every `stride`-th sample and the last. With `follows_road`, heights are from the road's mean.
 */
export interface Motion {
  title: string;
  subtitle: string;
  duration: number;
  stride: number;
  follows_road: boolean;
  warnings: string[];
  takes: Take[];
}
/**
 * A take is one run. A track is little-endian doubles in base64, in SI: one for each time, or one for all.
 */
export interface Take {
  name: string;
  tracks: string[];
  time: number;
  shapes: Drawn[];
  readouts: Readout[];
  traces: Traced[];
  flags: Flagged[];
  downward: boolean;
  note: string;
  spatial: CarRig | SolidRig | null;
}
/**
 * A shape at one point ends where it starts.
 */
export interface Drawn {
  kind:
    | ("mass" | "ball" | "circle" | "pivot" | "trail" | "label")
    | ("spring" | "damper" | "tire" | "link" | "line" | "arrow" | "body" | "ground")
    | ("pin" | "plate" | "stop");
  start: Place;
  end: Place;
  label: string;
  size: number | null;
  color: number | null;
  via: Place[];
  lit: number;
}
export interface Place {
  x: number;
  y: number;
  lift: number;
}
/**
 * A readout shows a channel. Its track times `factor` is in `unit`.
 */
export interface Readout {
  label: string;
  unit: string;
  factor: number;
  track: number;
}
export interface Traced {
  label: string;
  unit: string;
  factor: number;
  track: number;
  color: number;
  dashed: boolean;
}
export interface Flagged {
  subject: string;
  state: string;
  when: number;
  tone: "caution" | "alarm";
}
export interface CarRig {
  corners: CornerRig[];
  rolls: boolean;
  note: string;
}
export interface CornerRig {
  x: number;
  y: number;
  body: number;
  wheel: number;
  tread: number;
  road: number;
  flying: number;
  stopped: number;
  label: string;
  color: number;
}
export interface SolidRig {
  half_sides: number[];
  attitude: number[];
  momentum: number[];
  note: string;
}
export interface Call_Export_Refusal_ {
  request: Export;
  answer: Refusal;
}
/**
 * This asks for a file. The `study` being edited decides if it is stale; a search marks its `design`.
 */
export interface Export {
  result: string;
  format: "csv" | "png" | "pdf";
  study: {
    [k: string]: unknown;
  };
  design: number | null;
}
export interface Refusal {
  faults: Fault[];
}
export interface Call_OfStudy_Fmu_ {
  request: OfStudy;
  answer: Fmu;
}
/**
 * An FMU's `content` is in base64.
 */
export interface Fmu {
  content: string;
  warnings: string[];
}

export const ANALYSES = {
  "run": {
    "tab": "Study",
    "purpose": "Simulates the study in time, and estimates its own error.",
    "isInstant": false
  },
  "frequency": {
    "tab": "Study",
    "purpose": "Finds the modes, and the response at each frequency.",
    "isInstant": false
  },
  "explore": {
    "tab": "Explore",
    "purpose": "Runs every combination of the values under Designs. The study changes only if you promote one.",
    "isInstant": false
  },
  "conflict": {
    "tab": "Conflict",
    "purpose": "Draws comfort against tire load for softer and stiffer springs and dampers than the study's.",
    "isInstant": false
  },
  "optimize": {
    "tab": "Optimize",
    "purpose": "Searches the ranges under Search for the best design, or for the best trade-offs between objectives.",
    "isInstant": false
  },
  "fit": {
    "tab": "Fit",
    "purpose": "Finds the values at which the model follows measured logs, and says how well each is known.",
    "isInstant": false
  },
  "compare": {
    "tab": "Compare",
    "purpose": "Runs the study and each variant through the very same experiment.",
    "isInstant": false
  },
  "compare_frequency": {
    "tab": "Compare",
    "purpose": "Sets the frequency response of each variant beside the study's.",
    "isInstant": false
  },
  "verify": {
    "tab": "Verify",
    "purpose": "Checks the numerical methods against independent answers, on this study.",
    "isInstant": false
  },
  "setup": {
    "tab": "Setup",
    "purpose": "The setup sheet appears once the study is sound.",
    "isInstant": true
  },
  "road": {
    "tab": "Road",
    "purpose": "The road's class, IRI and spectrum appear once the study is sound.",
    "isInstant": true
  },
  "derive": {
    "tab": "Model",
    "purpose": "The equations appear once the model is complete.",
    "isInstant": true
  }
} as const;
