export { adoptStyles } from "../ui/styles";
