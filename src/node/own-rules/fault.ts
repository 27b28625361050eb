import { Fault, type Diagnostic } from '../../model/diagnostic.ts';

/** A fault in a club's rule set. It may come long after replay, so it says which campaign's folder it lies in. */
export class RulesFault extends Fault {
  readonly folder: string;

  constructor(folder: string, diagnostics: readonly Diagnostic[]) {
    super(diagnostics);
    this.folder = folder;
  }
}
