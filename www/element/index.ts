/** Importing this module defines `<peg-solitaire>`. */

import { defineElement } from "./define";
import styles from "./element.css";

defineElement(styles);
