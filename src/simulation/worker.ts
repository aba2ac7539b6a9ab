/** What each thread of the pool runs. */
import { workerData } from "piscina";
import { perform, type Reply, type Task } from "./task.js";
import { openWorkshop } from "./workshop.js";

const workshop = openWorkshop(workerData);

export default (task: Task): Reply[] => perform(task, workshop);
