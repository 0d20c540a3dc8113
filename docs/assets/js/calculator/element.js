// <rule-calculator>: a form, or a fight's page, which Python draws whole.
import { PageElement } from "../dom.js";
import { FightPage } from "../fight/page.js";
import { FormPage } from "./page.js";

export class RuleCalculator extends PageElement {
  connectedCallback() {
    this.controller = "staged" in this.dataset ? new FightPage(this) : new FormPage(this);
  }
}
