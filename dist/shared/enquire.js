"use strict";
exports.id = "enquire";
exports.ids = ["enquire"];
exports.modules = {

/***/ 48400:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   askProfiler: () => (/* binding */ askProfiler)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _command_parse_options_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(3923);
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(71922);
/* harmony import */ var _common_runs_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(18119);
/* harmony import */ var _machine_machine_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(29800);
/* harmony import */ var _machine_probes_help_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(92578);
/* harmony import */ var _machine_probes_installs_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(61689);
/* harmony import */ var _process_which_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(64848);








const MOST_QUESTIONS = 4;
const CHANGES_PATH = /\bPATH\b|\b(?:source|module|activate|conda|pixi|spack|uv)\b|^\s*\. /m;
function nameProfiler({ site, script, launcher }, { run, probe }) {
    const ranHere = probe === 'always' || run !== undefined;
    if (!ranHere || !site?.call.name.literal || site.script.isEcho || launcher !== undefined)
        return undefined;
    const { value } = site.call.name;
    if ((0,node_path__WEBPACK_IMPORTED_MODULE_0__.isAbsolute)(value))
        return value;
    const mayChangePath = (0,_command_parse_options_js__WEBPACK_IMPORTED_MODULE_7__/* .usesSudo */ .cx)(site.call) || [script, site.script].some((it) => CHANGES_PATH.test(it?.text ?? ''));
    return mayChangePath || /[/\\]/.test(value) ? undefined : value;
}
async function withInstalledFlags(runs, forFlags, request) {
    const answers = new Map();
    const ask = async ({ invocation }) => {
        const name = nameProfiler(invocation, request);
        const [path] = name === undefined ? [] : (0,_process_which_js__WEBPACK_IMPORTED_MODULE_6__/* .whichAll */ .x)(name, request.env);
        const { tool, subcommand } = invocation.call ?? {};
        if (!tool || path === undefined || (tool === 'nsys' && !/^[a-z]+$/.test(subcommand?.value ?? '')))
            return undefined;
        const key = `${path} ${subcommand?.value ?? ''}`;
        if (!answers.has(key) && answers.size < MOST_QUESTIONS) {
            request.debug?.(`asking ${tool} for its flags`);
            answers.set(key, (0,_machine_probes_help_js__WEBPACK_IMPORTED_MODULE_4__/* .askFlags */ .J)(tool, path, subcommand?.value, request.env).catch(() => undefined));
        }
        return answers.get(key);
    };
    const mend = async (run) => {
        const isWanted = (0,_common_runs_js__WEBPACK_IMPORTED_MODULE_2__/* .wasRefused */ .GD)(run) || forFlags.some(({ tool }) => tool === run.tool);
        const flags = isWanted ? await ask(run) : undefined;
        if (!flags)
            return run;
        const { mendOptions } = await Promise.all(/* import() */[__webpack_require__.e("knowledge"), __webpack_require__.e("command"), __webpack_require__.e("packages/unbash"), __webpack_require__.e("flag-tables"), __webpack_require__.e("nvprof-metrics")]).then(__webpack_require__.bind(__webpack_require__, 62571));
        return { ...run, lookups: { ...run.lookups, installedFlags: flags, mends: mendOptions(run, flags) } };
    };
    return Promise.all(runs.map(mend));
}
async function withNcuNames(runs, misnamed, machine, { env, debug }) {
    const ofNcu = runs.filter(({ tool, invocation }) => tool === 'ncu' && invocation.launcher === undefined);
    if (misnamed.length === 0 || ofNcu.length === 0)
        return runs;
    const ncu = machine['ncu-path'] ?? (await (0,_machine_machine_js__WEBPACK_IMPORTED_MODULE_3__/* .onThisMachine */ .r)(env, (it) => (0,_machine_probes_installs_js__WEBPACK_IMPORTED_MODULE_5__/* .probeInstalls */ .f)(it, ['ncu'])))['ncu-path'] ?? 'none';
    if (ncu === 'none')
        return runs;
    debug?.('asking ncu for its metrics, sets and sections');
    const refused = misnamed.flatMap(({ subject }) => subject ?? []);
    const capability = [...ofNcu.map(({ facts }) => facts), machine].find((it) => it['compute-capability'])?.['compute-capability'];
    const ncuNames = await (await Promise.all(/* import() */[__webpack_require__.e("knowledge"), __webpack_require__.e("command"), __webpack_require__.e("machine"), __webpack_require__.e("nvprof-metrics")]).then(__webpack_require__.bind(__webpack_require__, 69342))).askNcu(ncu, refused, capability, env);
    return runs.map((run) => (ofNcu.includes(run) ? { ...run, lookups: { ...run.lookups, ncuNames } } : run));
}
async function askProfiler({ runs, machine }, { misnamed, forFlags }, request) {
    const mended = await withInstalledFlags(runs, forFlags, request);
    return withNcuNames(mended, misnamed, machine, request).catch((error) => {
        if (error instanceof _common_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .InputError */ .dz)
            return mended;
        throw error;
    });
}


/***/ }),

/***/ 39746:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  investigate: () => (/* binding */ investigate)
});

// EXTERNAL MODULE: ./src/causes/catalog.ts + 52 modules
var catalog = __webpack_require__(20682);
// EXTERNAL MODULE: ./src/command/parse/options.ts
var parse_options = __webpack_require__(3923);
// EXTERNAL MODULE: ./src/common/errors.ts
var errors = __webpack_require__(71922);
// EXTERNAL MODULE: ./src/common/tools.ts
var tools = __webpack_require__(72182);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/command/correct/experiment-calls.ts
var experiment_calls = __webpack_require__(93401);
// EXTERNAL MODULE: ./src/command/parse/folders.ts
var folders = __webpack_require__(23376);
// EXTERNAL MODULE: ./src/common/findings.ts
var findings = __webpack_require__(77399);
// EXTERNAL MODULE: ./src/common/quoting.ts
var quoting = __webpack_require__(59034);
// EXTERNAL MODULE: ./src/common/runs.ts
var common_runs = __webpack_require__(18119);
// EXTERNAL MODULE: ./src/common/text.ts
var common_text = __webpack_require__(62450);
// EXTERNAL MODULE: ./src/judge/judge.ts + 8 modules
var judge = __webpack_require__(18519);
// EXTERNAL MODULE: ./src/process/cancellation.ts
var cancellation = __webpack_require__(31130);
// EXTERNAL MODULE: ./src/process/scratch.ts
var scratch = __webpack_require__(91955);
// EXTERNAL MODULE: ./src/process/which.ts
var which = __webpack_require__(64848);
// EXTERNAL MODULE: ./src/enquire/rerun.ts
var rerun = __webpack_require__(72159);
;// CONCATENATED MODULE: ./src/enquire/program-experiments.ts













const QUESTIONS = {
    alone: 'Does the program run without the profiler?',
    'application-replay': 'Does it work with application replay?',
    'one-metric': 'Does it work with one metric?',
    tracing: 'Does it work with tracing alone?'
};
const notTried = (reason) => ({
    experiments: [],
    notes: [`The program was not run again, since ${reason}.`]
});
function failsAlike(run, again, exitCode) {
    if (run.ending?.stopped)
        return again.some(({ ending }) => ending?.stopped);
    if ((0,common_runs/* namesFault */.NE)(run))
        return again.some(common_runs/* namesFault */.NE);
    const statuses = [run.ending?.exitCode, ...run.signals.map(({ exitStatus, killedBy }) => exitStatus ?? killedBy)];
    return statuses.some((status) => status !== undefined && status % 128 === exitCode % 128);
}
function describeFailure(stopped, exitCode, failure) {
    if (stopped)
        return `was ${stopped}`;
    if (exitCode)
        return `exits with status ${exitCode}`;
    return failure ? `fails with ${(0,common_text/* code */.aY)(failure.type)}` : 'gives no data';
}
function tryProgram(finding, run, firstRuns, command, request) {
    return (0,scratch/* inScratch */.QZ)(async (scratch) => {
        const call = (0,common_runs/* findOwnCall */.MI)(run);
        if (!call)
            return notTried('its call was not found');
        if ((0,parse_options/* usesSudo */.cx)(call))
            return notTried('it needs sudo');
        const [planned, steps] = [(0,experiment_calls/* planProgramExperiments */.SN)(call, scratch), (0,folders/* listSteps */.A)(call.folder)];
        if (!planned || !steps)
            return notTried('its arguments, input or environment depend on the rest of the script');
        const env = { ...request.env, ...(0,experiment_calls/* listSettings */.cl)(call) };
        const cwd = (0,external_node_path_.resolve)(request.cwd, ...steps);
        const found = { experiments: [], notes: [], results: {} };
        for (const [id, argv] of planned) {
            if (id === 'test-kernel' ||
                (0,cancellation/* isCancelled */.mm)() ||
                (id === 'tracing' && argv.includes('nsys') && (0,which/* whichAll */.x)('nsys', env).length === 0))
                continue;
            if (id === 'alone')
                (0,rerun/* tellDiagnosisSoFar */.M)(finding, command);
            const again = { ...command, argv, script: argv.map(quoting/* shellQuote */.Z).join(' ') };
            const purpose = `running the program again. ${QUESTIONS[id]}`;
            const { runs, exitCode = 0, stopped, notes } = await (0,rerun/* rerun */.n)(again, firstRuns, purpose, { ...request, env, cwd });
            if (stopped)
                found.notes.push(...notes);
            if (stopped && !run.ending?.stopped) {
                const outcome = `Unknown: it was ${stopped}. \`timeout-minutes\` sets that limit.`;
                found.experiments.push({ id, question: QUESTIONS[id], outcome });
                if (id === 'alone')
                    break;
                continue;
            }
            if (id === 'alone' && [126, 127].includes(exitCode))
                return notTried('it could not be started by itself');
            const failure = (0,judge/* judge */.S)(id === 'alone' ? runs : runs.map(common_runs/* requireWork */.Zq)).find(findings/* isError */.bJ);
            const passed = !failure && (id === 'alone' || runs.some(common_runs/* gaveData */.oP));
            if (id === 'alone' && !passed && !failsAlike(run, runs, exitCode))
                return {
                    notes: [],
                    experiments: [
                        { id, question: QUESTIONS[id], outcome: `No, but it fails in another way, with status ${exitCode}.` }
                    ]
                };
            const outcome = passed ? 'Yes.' : `No, it ${describeFailure(stopped, exitCode, failure)}.`;
            found.results[id] = passed ? 'passed' : 'failed';
            found.experiments.push({ id, question: QUESTIONS[id], outcome });
            if (passed !== (id === 'alone'))
                break;
        }
        return found;
    });
}

// EXTERNAL MODULE: ./src/common/signals.ts
var common_signals = __webpack_require__(59720);
// EXTERNAL MODULE: ./src/machine/experiments/test-kernel.ts + 1 modules
var test_kernel = __webpack_require__(77397);
;// CONCATENATED MODULE: ./src/enquire/runner-experiment.ts









const runner_experiment_notTried = (reason) => ({
    experiments: [],
    notes: [`The test kernel was not tried, since ${reason}.`]
});
const listTelling = (runs) => runs
    .flatMap(({ signals }) => signals.map(({ kind }) => kind))
    .filter((kind) => !['context', 'aftermath'].includes((0,common_signals/* findGroup */.$B)(kind)));
function runner_experiment_failsAlike(run, tried) {
    const [own, others] = [listTelling([run]), listTelling(tried)];
    const specific = others.filter((kind) => !['exited', 'empty', 'gaveUp'].includes((0,common_signals/* findGroup */.$B)(kind)));
    return (specific.length > 0 ? specific : others).some((kind) => own.includes(kind));
}
async function tryRunner(run, tool, { cwd, env: inherited }) {
    const call = (0,common_runs/* findOwnCall */.MI)(run);
    if ((0,parse_options/* usesSudo */.cx)(run.invocation.call))
        return runner_experiment_notTried('the profiler ran under sudo');
    const [name = tool, ...options] = (call && (0,experiment_calls/* sameProfiler */.Y2)(call)) ?? (0,experiment_calls/* plainProfiler */.S9)(tool, tool);
    const hasSameOptions = call !== undefined && (0,experiment_calls/* sameProfiler */.Y2)(call) !== undefined;
    const env = { ...inherited, ...(call && (0,experiment_calls/* listSettings */.cl)(call)) };
    const file = /[/\\]/.test(name) ? (0,external_node_path_.resolve)(cwd, ...((0,folders/* listSteps */.A)(call?.folder) ?? []), name) : (0,which/* whichAll */.x)(name, env)[0];
    if (file === undefined)
        return runner_experiment_notTried(`${tool} is not on the step's PATH`);
    const deadline = (0,test_kernel/* startBudget */.c)();
    const tried = await (0,test_kernel/* tryTestKernel */.H)([file, ...options], env, deadline);
    if (tried.result === 'untold')
        return runner_experiment_notTried(tried.reason);
    const answer = (outcome, more) => ({
        experiments: [
            {
                id: 'test-kernel',
                question: `Does ${tool} work on a test kernel, with ${hasSameOptions ? 'the same' : 'its default'} options?`,
                outcome
            }
        ],
        notes: [],
        ...more
    });
    if (tried.result === 'passed')
        return hasSameOptions
            ? answer('Yes, so the runner is cleared.', { results: { 'test-kernel': 'passed' } })
            : answer('Yes.');
    const alone = await (0,test_kernel/* tryTestKernel */.H)([], env, deadline);
    if (alone.result === 'failed') {
        const signals = (0,common_runs/* gaveData */.oP)(run)
            ? []
            : alone.runs.flatMap((it) => it.signals.filter(({ kind }) => (0,common_signals/* findGroup */.$B)(kind) === 'stated'));
        return answer('No, and the kernel fails without it too: CUDA itself does not work here.', { signals });
    }
    if (!runner_experiment_failsAlike(run, tried.runs))
        return answer(`No, but it fails in another way, with ${(0,common_text/* code */.aY)(tried.finding.type)}.`);
    return answer('No, it fails in the same way, so the program is cleared.', alone.result === 'passed' ? { results: { 'test-kernel': 'failed' } } : {});
}

;// CONCATENATED MODULE: ./src/enquire/investigate.ts






function findRun({ evidence }, runs) {
    const quoted = runs.find(({ signals }) => signals.some((signal) => evidence.includes(signal.evidence)));
    return (quoted ?? runs.find(({ ending, invocation }) => ending?.stopped ?? (ending?.exitCode && invocation.script?.single)));
}
const noteObstacle = (error) => ({
    experiments: [],
    notes: [`No experiment was made. ${(0,errors/* asInputError */.XW)(error).message}`]
});
async function investigate(finding, runs, command, request) {
    const run = findRun(finding, runs);
    const { call, launcher } = run?.invocation ?? {};
    const tool = call?.tool ?? run?.tool;
    const traits = (0,catalog/* findCause */.l)(finding.type)?.experiments;
    const onlyReads = (0,parse_options/* hasAny */.X8)(call, '--import', '--import-profile') || (call?.subcommand?.value ?? 'profile') !== 'profile';
    if (!run || !(0,tools/* isProfiler */.Y)(tool) || onlyReads || launcher !== undefined || !traits)
        return { runs, experiments: [], notes: [] };
    const isInDoubt = finding.confidence !== 'confirmed';
    const asksProgram = request.investigate === 'program' && (isInDoubt || traits.isOpenWhenConfirmed);
    const runner = isInDoubt && request.probe !== 'never' ? await tryRunner(run, tool, request).catch(noteObstacle) : undefined;
    const isRunnersFault = runner?.results?.['test-kernel'] === 'failed' || runner?.signals !== undefined;
    const program = asksProgram && !isRunnersFault
        ? await tryProgram(finding, run, runs, command, request).catch(noteObstacle)
        : undefined;
    const experiments = [runner, program].flatMap((it) => it?.experiments ?? []);
    for (const { question, outcome } of experiments)
        request.debug?.(`experiment: ${question} ${outcome}`);
    const tried = {
        ...run,
        experiments: { ...runner?.results, ...program?.results },
        signals: [...run.signals, ...(runner?.signals ?? [])]
    };
    return {
        runs: runs.map((it) => (it === run && experiments.length > 0 ? tried : it)),
        experiments,
        notes: [runner, program].flatMap((it) => it?.notes ?? [])
    };
}


/***/ }),

/***/ 5596:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   measureAgain: () => (/* binding */ measureAgain)
/* harmony export */ });
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(71922);
/* harmony import */ var _common_findings_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(77399);
/* harmony import */ var _judge_step_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(47493);
/* harmony import */ var _judge_slowdowns_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(80057);
/* harmony import */ var _machine_cpu_load_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(43124);
/* harmony import */ var _process_cancellation_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(31130);
/* harmony import */ var _rerun_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(72159);







const QUESTION = 'Is it slower when it is measured again?';
async function repeat(step, first, command, request, gate) {
    const { logs, expectReports } = request;
    const purpose = `running the command again. ${QUESTION}`;
    const describeCpu = step.machine['cpu-full'] ? (0,_machine_cpu_load_js__WEBPACK_IMPORTED_MODULE_3__/* .watchCpu */ .w)() : undefined;
    const { runs, stopped, exitCode, exitCodeAllowed } = await (0,_rerun_js__WEBPACK_IMPORTED_MODULE_5__/* .rerun */ .n)(command, step.runs, purpose, request, {
        logs,
        expectReports,
        command: request.command
    });
    if (stopped)
        return `was ${stopped}`;
    if ((0,_process_cancellation_js__WEBPACK_IMPORTED_MODULE_4__/* .isCancelled */ .mm)())
        return 'was cancelled';
    const isOld = ({ source, work }) => work.totalNs > 0 && step.runs.some((run) => run.source === source && run.work.totalNs === work.totalNs);
    const machine = { ...step.machine, ...describeCpu?.() };
    const again = { ...step, machine, runs: runs.filter((run) => !isOld(run)), exitCode, exitCodeAllowed };
    const findings = await (0,_judge_step_js__WEBPACK_IMPORTED_MODULE_1__/* .judgeStep */ .c)(again, request);
    if ((0,_common_findings_js__WEBPACK_IMPORTED_MODULE_6__/* .findFailure */ .gd)(findings, request.ignore))
        return 'failed. Check that the profiler may overwrite its report';
    const second = await gate(again, findings, request);
    if (!second.timings?.length)
        return 'wrote no new profile';
    const isComparable = first.comparison?.step ? second.comparison?.step : second.comparison?.compared;
    return isComparable ? second : 'gave no times to compare';
}
async function measureAgain(step, first, command, request, gate) {
    const failing = first.findings.filter((it) => (0,_judge_slowdowns_js__WEBPACK_IMPORTED_MODULE_2__/* .isSlowdown */ .k)(it) && (0,_common_findings_js__WEBPACK_IMPORTED_MODULE_6__/* .isError */ .bJ)(it) && !(0,_common_findings_js__WEBPACK_IMPORTED_MODULE_6__/* .isIgnored */ .pi)(it, request.ignore));
    if (!failing[0] || step.exitCode === undefined || (0,_process_cancellation_js__WEBPACK_IMPORTED_MODULE_4__/* .isCancelled */ .mm)())
        return { step, compared: first };
    (0,_rerun_js__WEBPACK_IMPORTED_MODULE_5__/* .tellDiagnosisSoFar */ .M)(failing[0], command);
    const second = await repeat(step, first, command, request, gate).catch((error) => `could not be run. ${(0,_common_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .asInputError */ .XW)(error).message.replace(/\.$/, '')}`);
    const repeats = ({ type, subject }) => typeof second === 'string' ||
        second.findings.some((it) => it.type === type && it.subject === subject && (0,_common_findings_js__WEBPACK_IMPORTED_MODULE_6__/* .isError */ .bJ)(it));
    const flukes = failing.filter((it) => !repeats(it));
    const answer = flukes.length === 0 ? 'Yes.' : flukes.length === failing.length ? 'No.' : 'Only in part.';
    const outcome = typeof second === 'string' ? `Unknown: the second run ${second}.` : answer;
    const findings = first.findings.map((it) => flukes.includes(it)
        ? {
            ...it,
            severity: 'warning',
            confidence: 'possible',
            explanation: `A second run was not surely past the limit, so this may be noise. ${it.explanation}`
        }
        : it);
    const experiments = [...(step.experiments ?? []), { id: 'measure-again', question: QUESTION, outcome }];
    return { step: { ...step, experiments }, compared: { ...first, findings } };
}


/***/ }),

/***/ 72159:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ tellDiagnosisSoFar),
/* harmony export */   boundRerun: () => (/* binding */ boundRerun),
/* harmony export */   describeStop: () => (/* binding */ describeStop),
/* harmony export */   n: () => (/* binding */ rerun)
/* harmony export */ });
/* harmony import */ var node_stream__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57075);
/* harmony import */ var node_stream__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_stream__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _common_findings_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(77399);
/* harmony import */ var _common_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(62450);
/* harmony import */ var _gather_command_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(46360);
/* harmony import */ var _gather_prepare_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(39633);
/* harmony import */ var _gather_started_scripts_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(34303);
/* harmony import */ var _options_request_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(65799);







const TIMES_AS_LONG = 3;
const MARGIN_MINUTES = 0.5;
function boundRerun(command, firstRuns, marginMinutes = MARGIN_MINUTES) {
    const firstMinutes = (firstRuns.find(({ ending }) => ending?.elapsedMs)?.ending?.elapsedMs ?? 0) / 60_000;
    const timeoutMinutes = command.timeoutMinutes ?? TIMES_AS_LONG * firstMinutes + marginMinutes;
    return { ...command, stdin: 'ignore', timeoutMinutes, endsLeftovers: true };
}
function describeStop(runs) {
    const minutes = runs.find(({ ending }) => ending?.stopped === 'timed-out')?.ending?.timeoutMinutes;
    if (minutes === undefined)
        return undefined;
    const limit = minutes < 2 ? (0,_common_text_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(Math.ceil(minutes * 60), 'second') : (0,_common_text_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(Math.round(minutes), 'minute');
    return `stopped after ${limit}`;
}
function tellDiagnosisSoFar(finding, { echo }) {
    const [fix] = finding.fixes;
    const lines = [
        `nvprof-diagnose: the diagnosis so far is ${(0,_common_findings_js__WEBPACK_IMPORTED_MODULE_6__/* .headline */ .Pl)(finding)}`,
        `  why   ${finding.explanation}`,
        ...(fix ? [`  fix   ${fix.summary}`] : [])
    ];
    echo.stderr.write(`${lines.map(_common_text_js__WEBPACK_IMPORTED_MODULE_1__/* .inertLine */ .Fq).join('\n')}\n`);
}
async function rerun(command, firstRuns, purpose, request, kept) {
    command.echo.stderr.write(`nvprof-diagnose: ${purpose}\n`);
    const quiet = new node_stream__WEBPACK_IMPORTED_MODULE_0__.Writable({
        write: (_chunk, _encoding, done) => {
            done();
        }
    });
    const again = { ...boundRerun(command, firstRuns), echo: { stdout: quiet, stderr: quiet } };
    const once = { ...(0,_options_request_js__WEBPACK_IMPORTED_MODULE_5__/* .requestOnly */ .Y)(again, request), expectKernels: [], ...kept };
    const script = await (0,_gather_started_scripts_js__WEBPACK_IMPORTED_MODULE_4__.readOwnScript)(again.script, again.syntax, once);
    const collected = await (0,_gather_prepare_js__WEBPACK_IMPORTED_MODULE_3__/* .prepare */ .i)(await (0,_gather_command_js__WEBPACK_IMPORTED_MODULE_2__.collectCommand)(again, script, once), once);
    return { ...collected, stopped: describeStop(collected.runs) };
}


/***/ }),

/***/ 34804:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   notTried: () => (/* binding */ notTried),
/* harmony export */   verify: () => (/* binding */ verify)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _command_correct_correct_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(14778);
/* harmony import */ var _command_correct_edits_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(86457);
/* harmony import */ var _command_parse_options_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(3923);
/* harmony import */ var _command_parse_output_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(81090);
/* harmony import */ var _command_parse_script_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(37233);
/* harmony import */ var _common_findings_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(77399);
/* harmony import */ var _common_quoting_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(59034);
/* harmony import */ var _common_text_edits_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(43358);
/* harmony import */ var _judge_fixes_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(70209);
/* harmony import */ var _process_scratch_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(91955);
/* harmony import */ var _sources_files_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(6109);
/* harmony import */ var _rerun_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(72159);














const notTried = (reason) => ({ result: 'not-tried', reason });
function rateAttempt(finding, { findings, gaveData, stopped }) {
    if (findings.some(({ type }) => type === finding.type))
        return { result: 'no-change' };
    if (stopped)
        return { result: 'no-change', reason: `it was ${stopped}, and \`timeout-minutes\` sets that limit` };
    const next = findings.find(_common_findings_js__WEBPACK_IMPORTED_MODULE_8__/* .isError */ .bJ);
    if (next)
        return { result: 'next-failure', type: next.type };
    return gaveData ? { result: 'verified' } : { result: 'no-change', reason: 'it gave no data' };
}
async function verify(finding, command, tryAgain) {
    const fixed = (0,_command_parse_script_js__WEBPACK_IMPORTED_MODULE_3__.readScript)(finding.fixedCommand ?? '', command.syntax);
    const [call] = fixed.calls;
    const original = (0,_command_parse_script_js__WEBPACK_IMPORTED_MODULE_3__.readScript)(command.script, command.syntax);
    if (!call || !original.single || original.calls.length === 0)
        return notTried('`run` is more than one profiler command, and would repeat its side effects');
    const fix = finding.fixes.find((it) => it.command !== undefined && fixed.text.includes(it.command));
    const untried = (0,_judge_fixes_js__WEBPACK_IMPORTED_MODULE_4__/* .findRemedy */ .KJ)(finding.type, fix?.id ?? '')?.untried;
    if (untried !== undefined)
        return notTried(untried);
    if (!fixed.single)
        return notTried('the corrected command writes to a file through the shell');
    if ((0,_command_parse_options_js__WEBPACK_IMPORTED_MODULE_9__/* .usesSudo */ .cx)(call))
        return notTried('it needs sudo');
    return (0,_process_scratch_js__WEBPACK_IMPORTED_MODULE_5__/* .inScratch */ .QZ)(async (scratch) => {
        const outputs = (0,_command_parse_output_files_js__WEBPACK_IMPORTED_MODULE_2__/* .listOutputFlags */ .lz)(call);
        const diverted = (0,_command_correct_correct_js__WEBPACK_IMPORTED_MODULE_10__/* .correct */ .d)(fixed, call, outputs.map((flag) => (0,_command_correct_edits_js__WEBPACK_IMPORTED_MODULE_11__/* .setOption */ .qN)(flag, (0,_common_quoting_js__WEBPACK_IMPORTED_MODULE_12__/* .shellQuote */ .Z)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(scratch, flag.slice(2))))));
        if (call.opaque || (outputs.length > 0 && (call.remote !== undefined || !diverted)))
            return notTried('it might overwrite an existing report');
        (0,_rerun_js__WEBPACK_IMPORTED_MODULE_7__/* .tellDiagnosisSoFar */ .M)(finding, command);
        command.echo.stderr.write('nvprof-diagnose: running the corrected command to verify the fix\n');
        const attempt = await tryAgain({
            ...command,
            argv: undefined,
            script: (diverted && (0,_common_text_edits_js__WEBPACK_IMPORTED_MODULE_13__/* .applyEdits */ .ct)(fixed.text, diverted.edits)) ?? fixed.text
        });
        const wroteReport = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(scratch).some((name) => name !== 'log-file' && (0,_sources_files_js__WEBPACK_IMPORTED_MODULE_6__/* .tryStat */ .kl)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(scratch, name))?.size);
        return rateAttempt(finding, { ...attempt, gaveData: attempt.gaveData || wroteReport });
    });
}


/***/ })

};
;