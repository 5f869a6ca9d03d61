// An explorer's offer of its earlier set-ups.

import { div } from "../dom.js";
import { memoryOffer } from "./offer.js";

function render({ model, el }) {
  const remark = div("lab-warning");
  model.on("msg:custom", (message) => {
    remark.textContent = message.remark;
  });
  const offer = memoryOffer(model, (values) => {
    remark.textContent = "";
    model.send({ restore: values });
  });
  el.classList.add("lab-widget", "lab-offer");
  el.append(remark, offer);
}

export default { render };
