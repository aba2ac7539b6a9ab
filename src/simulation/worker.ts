/** What each thread of the pool runs. */
import { workerData } from "piscina";
import { perform, type Reply, type Task } from "./task.js";
import { tidyBefore } from "./tidy.js";
import { openWorkshop } from "./workshop.js";

const workshop = openWorkshop(workerData);

export default (task: Task): Reply[] => {
  tidyBefore(task);
  return perform(task, workshop);
};
