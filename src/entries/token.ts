import { runToken } from "../table/token";

runToken();
