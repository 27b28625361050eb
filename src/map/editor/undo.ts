/** The states that something has been in. Changes that are made in one gesture are one step to undo. */
export class UndoList<State> {
  readonly #states: State[];
  #position = 0;
  #gesture: unknown;

  constructor(first: State) {
    this.#states = [first];
  }

  get current(): State {
    return this.#states[this.#position] as State;
  }

  add(state: State, gesture?: unknown): void {
    if (gesture === undefined || gesture !== this.#gesture) this.#position++;
    this.#states.splice(this.#position, Infinity, state);
    this.#gesture = gesture;
  }

  canTravel(steps: number): boolean {
    return this.#states[this.#position + steps] !== undefined;
  }

  /** Undoes with −1, and redoes with 1. */
  travel(steps: number): void {
    if (this.canTravel(steps)) this.#position += steps;
    this.#gesture = undefined;
  }

  /** Takes back a gesture that turned out to be something else, such as a pinch. */
  cancel(gesture: unknown): void {
    if (gesture !== this.#gesture) return;
    this.travel(-1);
    this.#states.splice(this.#position + 1);
  }
}
