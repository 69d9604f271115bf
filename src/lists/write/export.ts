// A list as it goes out to a community table.

export interface Export {
  text: string;
  /** Where to paste it. */
  steps: string;
  warnings: string[];
  /** In the order of the text, so that a dispatch case can tell which model is which unit. */
  units: ExportedUnit[];
}

export interface ExportedUnit {
  /** Its place in the roster. */
  at: number;
  /** What the text calls it, without a cost. For X-Wing 2.x that is its id. */
  key: string;
}
