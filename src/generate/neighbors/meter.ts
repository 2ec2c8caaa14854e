/**
 * The work of a search, in the units of the generator's budget. It is reckoned from what was asked, never from how the
 * kernel got there, so a search stops at the same point whatever solves for it.
 */
export class Meter {
  spent = 0;
  private readonly budget: number;
  private readonly onWork: () => void;

  constructor(budget: number, onWork: () => void) {
    this.budget = budget;
    this.onWork = onWork;
  }

  get isOver(): boolean {
    return this.spent >= this.budget;
  }

  spend(work: number): void {
    this.spent += work;
    this.onWork();
  }
}
