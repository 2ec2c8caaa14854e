// `npm start`: the command, set up on first use. Without arguments it serves the page.
import "./setup.js";

// npm runs scripts in the project's folder, but file names are meant from where the user is.
process.chdir(process.env.INIT_CWD ?? ".");
if (process.argv.length === 2) process.argv.push("serve");
await import(new URL("../dist/cli/shudu.js", import.meta.url).href);
