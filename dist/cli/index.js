#!/usr/bin/env node
/******/ (() => { // webpackBootstrap
/******/ 	"use strict";
/******/ 	var __webpack_modules__ = ({

/***/ 70486:
/***/ ((module, __unused_webpack___webpack_exports__, __webpack_require__) => {

__webpack_require__.a(module, async (__webpack_handle_async_dependencies__, __webpack_async_result__) => { try {
/* harmony import */ var _main_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(96029);

process.exitCode = await (0,_main_js__WEBPACK_IMPORTED_MODULE_0__/* .main */ .i)(process.argv.slice(2));

__webpack_async_result__();
} catch(e) { __webpack_async_result__(e); } }, 1);

/***/ }),

/***/ 96029:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  i: () => (/* binding */ main)
});

// EXTERNAL MODULE: ./src/common/errors.ts
var errors = __webpack_require__(71922);
// EXTERNAL MODULE: ./src/common/text.ts
var common_text = __webpack_require__(62450);
// EXTERNAL MODULE: ./src/diagnose.ts + 9 modules
var diagnose = __webpack_require__(21898);
// EXTERNAL MODULE: ./src/model/project.ts
var project = __webpack_require__(11852);
// EXTERNAL MODULE: ./src/render/debug.ts
var debug = __webpack_require__(90763);
// EXTERNAL MODULE: ./src/render/json.ts
var json = __webpack_require__(15104);
// EXTERNAL MODULE: ./src/render/text.ts
var render_text = __webpack_require__(70893);
// EXTERNAL MODULE: ./src/report/status.ts
var report_status = __webpack_require__(16934);
// EXTERNAL MODULE: external "node:stream"
var external_node_stream_ = __webpack_require__(57075);
;// CONCATENATED MODULE: external "node:util"
const external_node_util_namespaceObject = require("node:util");
// EXTERNAL MODULE: ./src/common/quoting.ts
var quoting = __webpack_require__(59034);
// EXTERNAL MODULE: ./src/model/report.ts
var report = __webpack_require__(55235);
// EXTERNAL MODULE: ./src/model/tools.ts
var tools = __webpack_require__(78962);
// EXTERNAL MODULE: ./src/options/rules-file.ts
var rules_file = __webpack_require__(35548);
// EXTERNAL MODULE: ./src/options/values.ts
var options_values = __webpack_require__(62262);
// EXTERNAL MODULE: ./src/process/cancellation.ts
var cancellation = __webpack_require__(31130);
// EXTERNAL MODULE: ./src/sources/files.ts
var sources_files = __webpack_require__(6109);
;// CONCATENATED MODULE: ./src/cli/arguments.ts












const FORMATS = ['text', 'json', 'markdown', 'csv', 'diff'];
const SUBCOMMANDS = ['run', 'preflight', 'explain'];
const OPTIONS = {
    format: { type: 'string' },
    command: { type: 'string' },
    probe: { type: 'string' },
    'fail-on': { type: 'string' },
    ignore: { type: 'string', multiple: true },
    rules: { type: 'string' },
    'expect-report': { type: 'string', multiple: true },
    'expect-kernels': { type: 'string', multiple: true },
    'timeout-minutes': { type: 'string' },
    'allow-exit-codes': { type: 'string', multiple: true },
    investigate: { type: 'string' },
    baseline: { type: 'string', multiple: true },
    'step-range': { type: 'string' },
    'max-slowdown': { type: 'string' },
    'verify-fix': { type: 'boolean' },
    debug: { type: 'boolean' },
    help: { type: 'boolean', short: 'h' },
    version: { type: 'boolean' }
};
function parseArguments(args) {
    try {
        const { values, positionals, tokens } = (0,external_node_util_namespaceObject.parseArgs)({ args, options: OPTIONS, allowPositionals: true, tokens: true });
        const first = tokens.find(({ kind }) => kind !== 'option');
        const subcommand = SUBCOMMANDS.find((name) => first?.kind === 'positional' && first.value === name);
        return {
            subcommand,
            operands: positionals.slice(subcommand ? 1 : 0),
            format: (0,options_values/* choice */.Yq)('--format', values.format, FORMATS),
            options: values
        };
    }
    catch (error) {
        if (error instanceof errors/* InputError */.dz)
            throw error;
        const hint = args.includes('run') ? 'Put `--` before the command to run.' : 'See --help.';
        throw new errors/* InputError */.dz(`${(0,errors/* errorMessage */.gJ)(error).split(/\.(?: |\n|$)/, 1)[0] ?? ''}. ${hint}`);
    }
}
async function listLogs(operands) {
    if (operands.length === 0 && process.stdin.isTTY)
        throw new errors/* InputError */.dz('Name a log, or pipe one in. See --help.');
    const files = operands.filter((operand) => operand !== '-');
    const found = await (0,sources_files/* findLogs */.Jm)(files, process.cwd());
    if (operands.length === 0 || operands.includes('-'))
        found.logs.push({ name: 'stdin', mayBeEmpty: true, open: () => (0,external_node_stream_.addAbortSignal)(cancellation/* cancellation */.WN, process.stdin) });
    return found;
}
async function readCommand({ operands, format, options }) {
    if (!operands[0])
        throw new errors/* InputError */.dz('`run` needs a command: nvprof-diagnose run -- COMMAND...');
    const { findShell } = await __webpack_require__.e(/* import() */ "process").then(__webpack_require__.bind(__webpack_require__, 25402));
    return {
        argv: operands,
        script: operands.map(quoting/* shellQuote */.Z).join(' '),
        shell: () => findShell('', process.env),
        syntax: process.platform === 'win32' ? 'windows' : 'posix',
        timeoutMinutes: (0,options_values/* minutes */.Gx)('--timeout-minutes', options['timeout-minutes']),
        allowedExitCodes: (0,options_values/* exitCodes */.hS)('--allow-exit-codes', options['allow-exit-codes']?.join()),
        stdin: 'inherit',
        echo: { stdout: format === 'text' ? process.stdout : process.stderr, stderr: process.stderr }
    };
}
async function buildRequest(parsed) {
    const { subcommand, operands, options } = parsed;
    const misplaced = ['timeout-minutes', 'verify-fix', 'allow-exit-codes'].find((name) => subcommand !== 'run' && options[name]);
    if (misplaced)
        throw new errors/* InputError */.dz(`${(0,common_text/* code */.aY)(`--${misplaced}`)} goes with \`run\`.`);
    const probe = (0,options_values/* choice */.Yq)('--probe', options.probe, options_values/* PROBE_MODES */.Kn);
    const preflight = subcommand === 'preflight' ? (0,options_values/* choices */.zM)('TOOL', operands.join(), tools/* PREFLIGHT_TOOLS */.cf) : [];
    if (subcommand === 'preflight' && preflight.length === 0)
        throw new errors/* InputError */.dz(`\`preflight\` needs a tool: ${tools/* PREFLIGHT_TOOLS */.cf.join(', ')}.`);
    const rules = await (0,rules_file/* readRules */.K)(options.rules, process.cwd());
    const baselines = (0,options_values/* globs */.gV)(options.baseline?.join('\n'));
    return {
        cwd: process.cwd(),
        env: process.env,
        preflight,
        run: subcommand === 'run' ? await readCommand(parsed) : undefined,
        logs: () => (subcommand ? Promise.resolve(sources_files/* NO_LOGS */._e) : listLogs(operands)),
        command: options.command,
        expectReports: (0,options_values/* globs */.gV)(options['expect-report']?.join('\n')),
        expectKernels: (0,options_values/* kernelList */.qG)(options['expect-kernels']?.join('\n')),
        failOn: (0,options_values/* choice */.Yq)('--fail-on', options['fail-on'], report/* FAIL_ON */.d$),
        ignore: (0,options_values/* ignoreList */.BP)('--ignore', options.ignore?.join('\n'), rules),
        rules,
        probe,
        investigate: (0,options_values/* choice */.Yq)('--investigate', options.investigate, options_values/* INVESTIGATE_MODES */.D0),
        baselines,
        stepRange: options['step-range']?.trim() || undefined,
        maxSlowdown: (0,options_values/* slowdownLimit */.vi)('--max-slowdown', options['max-slowdown'], baselines),
        verifyFix: options['verify-fix'] ?? false,
        debug: options.debug ? (line) => void process.stderr.write((0,debug/* renderDebug */.Y)(line)) : undefined
    };
}

;// CONCATENATED MODULE: ./src/cli/usage.ts
const USAGE = `Names the root cause when an NVIDIA profiler fails, and gives the fix.

Usage:
  nvprof-diagnose [options] [FILE|-]...         diagnose logs and reports (standard input if it is piped)
  nvprof-diagnose run [options] -- COMMAND...   run a command and diagnose it
  nvprof-diagnose preflight [options] TOOL...   check this machine for ncu, nsys, nvprof, compute-sanitizer or cupti
  nvprof-diagnose explain CODE|TYPE             4292:1, 35, CUPTI_ERROR_NOT_INITIALIZED, no-kernels

Options:
  --format text|json|markdown|csv|diff
                                  default: text; csv lists the kernels; diff has the corrected calls, for git apply
  --command TEXT                  the command that wrote the logs, so that it can be corrected
  --probe auto|always|never       whether to look at this machine; default: auto
  --fail-on error|warning|never   which findings give exit status 1; default: error
  --ignore TYPE[:SUBJECT],...     findings that fail nothing
  --rules FILE                    your own rules, in YAML
  --expect-report GLOB            a report that must exist, be whole and, with run, be new
  --expect-kernels NAME,...       parts of kernels' names that must have been profiled; * for any GPU work
  --baseline GLOB                 JSON reports, profiler reports or logs of the good code; may be repeated
  --step-range NAME               the NVTX range or profiler label that is one step; * for the whole recording
  --max-slowdown PERCENT          with --baseline: a step or kernel that is surely slower by more is an error
  --investigate runner|program|never
                                  with run: which experiments may settle a cause in doubt; default: runner
  --allow-exit-codes N,...        with run: statuses that count as 0
  --timeout-minutes N             with run: end the whole process tree after this long
  --verify-fix                    with run: run the corrected command once
  --debug                         say on standard error how each finding came about
  --help, --version

Exit status: 0; 1 when findings fail it; 2 for a wrong call or unreadable input.
run passes on the command's own status: 128+N for a signal, 124 for the time limit.
`;

;// CONCATENATED MODULE: ./src/cli/main.ts










const WRONG_CALL = 2;
async function render(report, format) {
    if (format === 'diff')
        return (await Promise.all(/* import() */[__webpack_require__.e("sources"), __webpack_require__.e("packages/diff"), __webpack_require__.e("patch"), __webpack_require__.e("cli-parts")]).then(__webpack_require__.bind(__webpack_require__, 26847))).renderDiff(report);
    if (format === 'json')
        return (0,json/* renderJson */.h)(report);
    if (format === 'csv')
        return (await Promise.all(/* import() */[__webpack_require__.e("render"), __webpack_require__.e("packages/csv-stringify")]).then(__webpack_require__.bind(__webpack_require__, 14185))).renderCsv(report);
    if (format === 'markdown')
        return (await Promise.all(/* import() */[__webpack_require__.e("render"), __webpack_require__.e("common")]).then(__webpack_require__.bind(__webpack_require__, 42495))).renderMarkdown(report);
    return (0,render_text/* renderText */.S)(report, process.stdout.isTTY && !process.env.NO_COLOR && process.env.TERM !== 'dumb');
}
async function answer(args) {
    if (args.options.help)
        return { output: USAGE, status: 0 };
    if (args.options.version)
        return { output: `${project/* VERSION */.xv}\n`, status: 0 };
    if (args.subcommand === 'explain')
        return { output: (await Promise.all(/* import() */[__webpack_require__.e("render"), __webpack_require__.e("common"), __webpack_require__.e("judge"), __webpack_require__.e("cli-parts")]).then(__webpack_require__.bind(__webpack_require__, 68497))).explainQuery(args), status: 0 };
    const request = await buildRequest(args);
    const { report, step: { inputError } } = await (0,diagnose/* diagnose */.h)(request);
    if (['csv', 'diff'].includes(args.format) && report.status !== 'ok')
        process.stderr.write((0,render_text/* renderText */.S)(report));
    if (inputError)
        process.stderr.write(`nvprof-diagnose: ${(0,common_text/* inert */.tJ)(inputError.message)}\n`);
    const status = inputError && !(0,report_status/* commandFailed */.n6)(report) ? WRONG_CALL : (0,report_status/* decideExitStatus */.ph)(report, request.failOn);
    return { output: await render(report, args.format), status };
}
async function main(argv) {
    process.stdout.on('error', (error) => {
        if ((0,errors/* errorCode */.CA)(error) === 'EPIPE')
            return;
        process.stderr.write(`nvprof-diagnose: Cannot write the report: ${(0,errors/* errorMessage */.gJ)(error)}\n`);
        process.once('exit', () => (process.exitCode ||= WRONG_CALL));
    });
    process.stderr.on('error', () => undefined);
    try {
        const { output, status } = await answer(parseArguments(argv));
        process.stdout.write(output);
        return status;
    }
    catch (error) {
        process.stderr.write(`nvprof-diagnose: ${error instanceof errors/* InputError */.dz ? '' : 'Internal error: '}${(0,common_text/* inert */.tJ)((0,errors/* errorMessage */.gJ)(error))}\n`);
        if (argv.includes('--debug') && error instanceof Error && !(error instanceof errors/* InputError */.dz))
            process.stderr.write((0,debug/* renderDebug */.Y)(error.stack ?? ''));
        return WRONG_CALL;
    }
}


/***/ }),

/***/ 20181:
/***/ ((module) => {

module.exports = require("buffer");

/***/ }),

/***/ 35317:
/***/ ((module) => {

module.exports = require("child_process");

/***/ }),

/***/ 24434:
/***/ ((module) => {

module.exports = require("events");

/***/ }),

/***/ 79896:
/***/ ((module) => {

module.exports = require("fs");

/***/ }),

/***/ 73339:
/***/ ((module) => {

module.exports = require("module");

/***/ }),

/***/ 4573:
/***/ ((module) => {

module.exports = require("node:buffer");

/***/ }),

/***/ 31421:
/***/ ((module) => {

module.exports = require("node:child_process");

/***/ }),

/***/ 77598:
/***/ ((module) => {

module.exports = require("node:crypto");

/***/ }),

/***/ 78474:
/***/ ((module) => {

module.exports = require("node:events");

/***/ }),

/***/ 73024:
/***/ ((module) => {

module.exports = require("node:fs");

/***/ }),

/***/ 77030:
/***/ ((module) => {

module.exports = require("node:net");

/***/ }),

/***/ 48161:
/***/ ((module) => {

module.exports = require("node:os");

/***/ }),

/***/ 76760:
/***/ ((module) => {

module.exports = require("node:path");

/***/ }),

/***/ 57075:
/***/ ((module) => {

module.exports = require("node:stream");

/***/ }),

/***/ 46466:
/***/ ((module) => {

module.exports = require("node:stream/promises");

/***/ }),

/***/ 58500:
/***/ ((module) => {

module.exports = require("node:timers/promises");

/***/ }),

/***/ 7066:
/***/ ((module) => {

module.exports = require("node:tty");

/***/ }),

/***/ 78877:
/***/ ((module) => {

module.exports = require("node:v8");

/***/ }),

/***/ 38522:
/***/ ((module) => {

module.exports = require("node:zlib");

/***/ }),

/***/ 16928:
/***/ ((module) => {

module.exports = require("path");

/***/ }),

/***/ 932:
/***/ ((module) => {

module.exports = require("process");

/***/ }),

/***/ 2203:
/***/ ((module) => {

module.exports = require("stream");

/***/ }),

/***/ 87016:
/***/ ((module) => {

module.exports = require("url");

/***/ }),

/***/ 39023:
/***/ ((module) => {

module.exports = require("util");

/***/ }),

/***/ 43106:
/***/ ((module) => {

module.exports = require("zlib");

/***/ })

/******/ 	});
/************************************************************************/
/******/ 	// The module cache
/******/ 	var __webpack_module_cache__ = {};
/******/ 	
/******/ 	// The require function
/******/ 	function __webpack_require__(moduleId) {
/******/ 		// Check if module is in cache
/******/ 		var cachedModule = __webpack_module_cache__[moduleId];
/******/ 		if (cachedModule !== undefined) {
/******/ 			if (cachedModule.error !== undefined) throw cachedModule.error;
/******/ 			return cachedModule.exports;
/******/ 		}
/******/ 		// Create a new module (and put it into the cache)
/******/ 		var module = __webpack_module_cache__[moduleId] = {
/******/ 			// no module.id needed
/******/ 			// no module.loaded needed
/******/ 			exports: {}
/******/ 		};
/******/ 	
/******/ 		// Execute the module function
/******/ 		try {
/******/ 			__webpack_modules__[moduleId](module, module.exports, __webpack_require__);
/******/ 		} catch(e) {
/******/ 			module.error = e;
/******/ 			throw e;
/******/ 		}
/******/ 	
/******/ 		// Return the exports of the module
/******/ 		return module.exports;
/******/ 	}
/******/ 	
/******/ 	// expose the modules object (__webpack_modules__)
/******/ 	__webpack_require__.m = __webpack_modules__;
/******/ 	
/******/ 	// the startup function
/******/ 	__webpack_require__.x = () => {
/******/ 		// Load entry module and return exports
/******/ 		// This entry module depends on other loaded chunks and execution need to be delayed
/******/ 		var __webpack_exports__ = __webpack_require__.O(undefined, ["base","core","packages/fastest-levenshtein"], () => (__webpack_require__(70486)))
/******/ 		__webpack_exports__ = __webpack_require__.O(__webpack_exports__);
/******/ 		return __webpack_exports__;
/******/ 	};
/******/ 	
/************************************************************************/
/******/ 	/* webpack/runtime/asset-relocator-loader */
/******/ 	if (typeof __webpack_require__ !== 'undefined') __webpack_require__.ab = __dirname + "/";
/******/ 	
/******/ 	/* webpack/runtime/async module */
/******/ 	(() => {
/******/ 		var webpackQueues = typeof Symbol === "function" ? Symbol("webpack queues") : "__webpack_queues__";
/******/ 		var webpackExports = typeof Symbol === "function" ? Symbol("webpack exports") : "__webpack_exports__";
/******/ 		var webpackError = typeof Symbol === "function" ? Symbol("webpack error") : "__webpack_error__";
/******/ 		var resolveQueue = (queue) => {
/******/ 			if(queue && queue.d < 1) {
/******/ 				queue.d = 1;
/******/ 				queue.forEach((fn) => (fn.r--));
/******/ 				queue.forEach((fn) => (fn.r-- ? fn.r++ : fn()));
/******/ 			}
/******/ 		}
/******/ 		var wrapDeps = (deps) => (deps.map((dep) => {
/******/ 			if(dep !== null && typeof dep === "object") {
/******/ 				if(dep[webpackQueues]) return dep;
/******/ 				if(dep.then) {
/******/ 					var queue = [];
/******/ 					queue.d = 0;
/******/ 					dep.then((r) => {
/******/ 						obj[webpackExports] = r;
/******/ 						resolveQueue(queue);
/******/ 					}, (e) => {
/******/ 						obj[webpackError] = e;
/******/ 						resolveQueue(queue);
/******/ 					});
/******/ 					var obj = {};
/******/ 					obj[webpackQueues] = (fn) => (fn(queue));
/******/ 					return obj;
/******/ 				}
/******/ 			}
/******/ 			var ret = {};
/******/ 			ret[webpackQueues] = x => {};
/******/ 			ret[webpackExports] = dep;
/******/ 			return ret;
/******/ 		}));
/******/ 		__webpack_require__.a = (module, body, hasAwait) => {
/******/ 			var queue;
/******/ 			hasAwait && ((queue = []).d = -1);
/******/ 			var depQueues = new Set();
/******/ 			var exports = module.exports;
/******/ 			var currentDeps;
/******/ 			var outerResolve;
/******/ 			var reject;
/******/ 			var promise = new Promise((resolve, rej) => {
/******/ 				reject = rej;
/******/ 				outerResolve = resolve;
/******/ 			});
/******/ 			promise[webpackExports] = exports;
/******/ 			promise[webpackQueues] = (fn) => (queue && fn(queue), depQueues.forEach(fn), promise["catch"](x => {}));
/******/ 			module.exports = promise;
/******/ 			body((deps) => {
/******/ 				currentDeps = wrapDeps(deps);
/******/ 				var fn;
/******/ 				var getResult = () => (currentDeps.map((d) => {
/******/ 					if(d[webpackError]) throw d[webpackError];
/******/ 					return d[webpackExports];
/******/ 				}))
/******/ 				var promise = new Promise((resolve) => {
/******/ 					fn = () => (resolve(getResult));
/******/ 					fn.r = 0;
/******/ 					var fnQueue = (q) => (q !== queue && !depQueues.has(q) && (depQueues.add(q), q && !q.d && (fn.r++, q.push(fn))));
/******/ 					currentDeps.map((dep) => (dep[webpackQueues](fnQueue)));
/******/ 				});
/******/ 				return fn.r ? promise : getResult();
/******/ 			}, (err) => ((err ? reject(promise[webpackError] = err) : outerResolve(exports)), resolveQueue(queue)));
/******/ 			queue && queue.d < 0 && (queue.d = 0);
/******/ 		};
/******/ 	})();
/******/ 	
/******/ 	/* webpack/runtime/chunk loaded */
/******/ 	(() => {
/******/ 		var deferred = [];
/******/ 		__webpack_require__.O = (result, chunkIds, fn, priority) => {
/******/ 			if(chunkIds) {
/******/ 				priority = priority || 0;
/******/ 				for(var i = deferred.length; i > 0 && deferred[i - 1][2] > priority; i--) deferred[i] = deferred[i - 1];
/******/ 				deferred[i] = [chunkIds, fn, priority];
/******/ 				return;
/******/ 			}
/******/ 			var notFulfilled = Infinity;
/******/ 			for (var i = 0; i < deferred.length; i++) {
/******/ 				var [chunkIds, fn, priority] = deferred[i];
/******/ 				var fulfilled = true;
/******/ 				for (var j = 0; j < chunkIds.length; j++) {
/******/ 					if ((priority & 1 === 0 || notFulfilled >= priority) && Object.keys(__webpack_require__.O).every((key) => (__webpack_require__.O[key](chunkIds[j])))) {
/******/ 						chunkIds.splice(j--, 1);
/******/ 					} else {
/******/ 						fulfilled = false;
/******/ 						if(priority < notFulfilled) notFulfilled = priority;
/******/ 					}
/******/ 				}
/******/ 				if(fulfilled) {
/******/ 					deferred.splice(i--, 1)
/******/ 					var r = fn();
/******/ 					if (r !== undefined) result = r;
/******/ 				}
/******/ 			}
/******/ 			return result;
/******/ 		};
/******/ 	})();
/******/ 	
/******/ 	/* webpack/runtime/compat get default export */
/******/ 	(() => {
/******/ 		// getDefaultExport function for compatibility with non-harmony modules
/******/ 		__webpack_require__.n = (module) => {
/******/ 			var getter = module && module.__esModule ?
/******/ 				() => (module['default']) :
/******/ 				() => (module);
/******/ 			__webpack_require__.d(getter, { a: getter });
/******/ 			return getter;
/******/ 		};
/******/ 	})();
/******/ 	
/******/ 	/* webpack/runtime/create fake namespace object */
/******/ 	(() => {
/******/ 		var getProto = Object.getPrototypeOf ? (obj) => (Object.getPrototypeOf(obj)) : (obj) => (obj.__proto__);
/******/ 		var leafPrototypes;
/******/ 		// create a fake namespace object
/******/ 		// mode & 1: value is a module id, require it
/******/ 		// mode & 2: merge all properties of value into the ns
/******/ 		// mode & 4: return value when already ns object
/******/ 		// mode & 16: return value when it's Promise-like
/******/ 		// mode & 8|1: behave like require
/******/ 		__webpack_require__.t = function(value, mode) {
/******/ 			if(mode & 1) value = this(value);
/******/ 			if(mode & 8) return value;
/******/ 			if(typeof value === 'object' && value) {
/******/ 				if((mode & 4) && value.__esModule) return value;
/******/ 				if((mode & 16) && typeof value.then === 'function') return value;
/******/ 			}
/******/ 			var ns = Object.create(null);
/******/ 			__webpack_require__.r(ns);
/******/ 			var def = {};
/******/ 			leafPrototypes = leafPrototypes || [null, getProto({}), getProto([]), getProto(getProto)];
/******/ 			for(var current = mode & 2 && value; typeof current == 'object' && !~leafPrototypes.indexOf(current); current = getProto(current)) {
/******/ 				Object.getOwnPropertyNames(current).forEach((key) => (def[key] = () => (value[key])));
/******/ 			}
/******/ 			def['default'] = () => (value);
/******/ 			__webpack_require__.d(ns, def);
/******/ 			return ns;
/******/ 		};
/******/ 	})();
/******/ 	
/******/ 	/* webpack/runtime/define property getters */
/******/ 	(() => {
/******/ 		// define getter functions for harmony exports
/******/ 		__webpack_require__.d = (exports, definition) => {
/******/ 			for(var key in definition) {
/******/ 				if(__webpack_require__.o(definition, key) && !__webpack_require__.o(exports, key)) {
/******/ 					Object.defineProperty(exports, key, { enumerable: true, get: definition[key] });
/******/ 				}
/******/ 			}
/******/ 		};
/******/ 	})();
/******/ 	
/******/ 	/* webpack/runtime/ensure chunk */
/******/ 	(() => {
/******/ 		__webpack_require__.f = {};
/******/ 		// This file contains only the entry chunk.
/******/ 		// The chunk loading function for additional chunks
/******/ 		__webpack_require__.e = (chunkId) => {
/******/ 			return Promise.all(Object.keys(__webpack_require__.f).reduce((promises, key) => {
/******/ 				__webpack_require__.f[key](chunkId, promises);
/******/ 				return promises;
/******/ 			}, []));
/******/ 		};
/******/ 	})();
/******/ 	
/******/ 	/* webpack/runtime/get javascript chunk filename */
/******/ 	(() => {
/******/ 		// This function allow to reference async chunks and sibling chunks for the entrypoint
/******/ 		__webpack_require__.u = (chunkId) => {
/******/ 			// return url for filenames not based on template
/******/ 			if ({"sources":1,"packages/diff":1,"patch":1,"render":1,"packages/csv-stringify":1,"common":1,"judge":1,"knowledge":1,"command":1,"process":1,"dialects":1,"packages/unbash":1,"flag-tables":1,"packages/cross-spawn":1,"gather":1,"machine":1,"enquire":1,"compare":1,"packages/tinyglobby":1,"options":1,"packages/zod":1,"packages/yauzl":1,"profiles":1,"packages/pbf":1,"packages/fzstd":1,"packages/node-sqlite3-wasm":1,"packages/sax":1,"nvprof-metrics":1,"packages/yaml":1,"packages/lezer-python":1,"packages/lezer-common":1,"packages/fastest-levenshtein":1}[chunkId]) return "shared/" + chunkId + ".js";
/******/ 			if (chunkId === "cli-parts") return "cli/" + chunkId + ".js";
/******/ 			if (chunkId === "runs") return "shared/runs.js";
/******/ 			if (chunkId === "scan") return "shared/scan.js";
/******/ 			if (chunkId === "base") return "shared/base.js";
/******/ 			if (chunkId === "core") return "shared/core.js";
/******/ 			// return url for filenames based on template
/******/ 			return undefined;
/******/ 		};
/******/ 	})();
/******/ 	
/******/ 	/* webpack/runtime/hasOwnProperty shorthand */
/******/ 	(() => {
/******/ 		__webpack_require__.o = (obj, prop) => (Object.prototype.hasOwnProperty.call(obj, prop))
/******/ 	})();
/******/ 	
/******/ 	/* webpack/runtime/make namespace object */
/******/ 	(() => {
/******/ 		// define __esModule on exports
/******/ 		__webpack_require__.r = (exports) => {
/******/ 			if(typeof Symbol !== 'undefined' && Symbol.toStringTag) {
/******/ 				Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
/******/ 			}
/******/ 			Object.defineProperty(exports, '__esModule', { value: true });
/******/ 		};
/******/ 	})();
/******/ 	
/******/ 	/* webpack/runtime/runtimeId */
/******/ 	(() => {
/******/ 		__webpack_require__.j = "cli";
/******/ 	})();
/******/ 	
/******/ 	/* webpack/runtime/require chunk loading */
/******/ 	(() => {
/******/ 		// no baseURI
/******/ 		
/******/ 		// object to store loaded chunks
/******/ 		// "1" means "loaded", otherwise not loaded yet
/******/ 		var installedChunks = {
/******/ 			"cli": 1
/******/ 		};
/******/ 		
/******/ 		__webpack_require__.O.require = (chunkId) => (installedChunks[chunkId]);
/******/ 		
/******/ 		var installChunk = (chunk) => {
/******/ 			var moreModules = chunk.modules, chunkIds = chunk.ids, runtime = chunk.runtime;
/******/ 			for(var moduleId in moreModules) {
/******/ 				if(__webpack_require__.o(moreModules, moduleId)) {
/******/ 					__webpack_require__.m[moduleId] = moreModules[moduleId];
/******/ 				}
/******/ 			}
/******/ 			if(runtime) runtime(__webpack_require__);
/******/ 			for(var i = 0; i < chunkIds.length; i++)
/******/ 				installedChunks[chunkIds[i]] = 1;
/******/ 			__webpack_require__.O();
/******/ 		};
/******/ 		
/******/ 		// require() chunk loading for javascript
/******/ 		__webpack_require__.f.require = (chunkId, promises) => {
/******/ 			// "1" is the signal for "already loaded"
/******/ 			if(!installedChunks[chunkId]) {
/******/ 				if(true) { // all chunks have JS
/******/ 					installChunk(require("../" + __webpack_require__.u(chunkId)));
/******/ 				} else installedChunks[chunkId] = 1;
/******/ 			}
/******/ 		};
/******/ 		
/******/ 		// no external install chunk
/******/ 		
/******/ 		// no HMR
/******/ 		
/******/ 		// no HMR manifest
/******/ 	})();
/******/ 	
/******/ 	/* webpack/runtime/startup chunk dependencies */
/******/ 	(() => {
/******/ 		var next = __webpack_require__.x;
/******/ 		__webpack_require__.x = () => {
/******/ 			__webpack_require__.e("base");
/******/ 			__webpack_require__.e("core");
/******/ 			__webpack_require__.e("packages/fastest-levenshtein");
/******/ 			return next();
/******/ 		};
/******/ 	})();
/******/ 	
/************************************************************************/
/******/ 	
/******/ 	// run startup
/******/ 	var __webpack_exports__ = __webpack_require__.x();
/******/ 	
/******/ })()
;