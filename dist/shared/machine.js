"use strict";
exports.id = "machine";
exports.ids = ["machine"];
exports.modules = {

/***/ 43124:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   w: () => (/* binding */ watchCpu)
/* harmony export */ });
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _common_statistics_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1174);


const LEAST_SPARE_SHARE = 0.1;
const SHORTEST_MS = 3000;
function readClock() {
    const cores = (0,node_os__WEBPACK_IMPORTED_MODULE_0__.cpus)().map(({ times }) => times);
    return {
        spareMs: (0,_common_statistics_js__WEBPACK_IMPORTED_MODULE_1__/* .sumOf */ .XN)(cores, ({ idle, nice }) => idle + nice) / cores.length,
        allMs: (0,_common_statistics_js__WEBPACK_IMPORTED_MODULE_1__/* .sumOf */ .XN)(cores, ({ idle, nice, user, sys, irq }) => idle + nice + user + sys + irq) / cores.length
    };
}
function watchCpu() {
    const before = readClock();
    return () => {
        const after = readClock();
        const [spareMs, allMs] = [after.spareMs - before.spareMs, after.allMs - before.allMs];
        return allMs >= SHORTEST_MS ? { 'cpu-full': spareMs < allMs * LEAST_SPARE_SHARE ? 'yes' : 'no' } : {};
    };
}


/***/ }),

/***/ 77397:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  c: () => (/* binding */ startBudget),
  H: () => (/* binding */ tryTestKernel)
});

// EXTERNAL MODULE: ./src/common/findings.ts
var findings = __webpack_require__(77399);
// EXTERNAL MODULE: ./src/common/runs.ts
var common_runs = __webpack_require__(18119);
// EXTERNAL MODULE: ./src/dialects/vocabulary.ts + 59 modules
var vocabulary = __webpack_require__(56020);
// EXTERNAL MODULE: ./src/judge/judge.ts + 8 modules
var judge = __webpack_require__(18519);
// EXTERNAL MODULE: ./src/runs/transcript.ts
var transcript = __webpack_require__(24794);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/process/capture.ts
var capture = __webpack_require__(6059);
// EXTERNAL MODULE: ./src/process/scratch.ts
var process_scratch = __webpack_require__(91955);
// EXTERNAL MODULE: ./src/process/which.ts
var which = __webpack_require__(64848);
;// CONCATENATED MODULE: ./src/machine/experiments/test-kernel-program.ts




const NO_CUDA = 'The test kernel cannot load CUDA.';
const PROGRAM = String.raw `import ctypes, sys
try:
    cuda = ctypes.CDLL("nvcuda.dll" if sys.platform == "win32" else "libcuda.so.1")
except OSError:
    sys.exit("${NO_CUDA}")
PTX = b".version 6.0\n.target sm_50\n.address_size 64\n.visible .entry control() { ret; }\n"
device, context, module, kernel = ctypes.c_int(), ctypes.c_void_p(), ctypes.c_void_p(), ctypes.c_void_p()

def call(function, *arguments):
    result, name = getattr(cuda, function)(*arguments), ctypes.c_char_p()
    if result:
        cuda.cuGetErrorName(result, ctypes.byref(name))
        sys.exit("%s failed: %s" % (function, (name.value or b"%d" % result).decode()))

call("cuInit", 0)
call("cuDeviceGet", ctypes.byref(device), 0)
call("cuDevicePrimaryCtxRetain", ctypes.byref(context), device)
call("cuCtxSetCurrent", context)
call("cuModuleLoadData", ctypes.byref(module), PTX)
call("cuModuleGetFunction", ctypes.byref(kernel), module, b"control")
call("cuLaunchKernel", kernel, 1, 1, 1, 1, 1, 1, 0, None, None, None)
call("cuCtxSynchronize")
call("cuDevicePrimaryCtxRelease", device)
`;
function runTestKernel(profiler, python, env, deadline) {
    const work = (scratch) => {
        const [file, ...args] = [...profiler, python, '-B', '-E', (0,external_node_path_.join)(scratch, 'test_kernel.py')];
        return (0,capture/* capture */.F)(file, args, {
            cwd: scratch,
            env: (0,process_scratch/* confinedTo */.OQ)(scratch, env),
            timeoutMs: Math.max(1, deadline - Date.now())
        });
    };
    return (0,process_scratch/* inScratch */.QZ)(work, { 'test_kernel.py': PROGRAM });
}
const findPython = (env) => [...(0,which/* whichAll */.x)('python3', env), ...(0,which/* whichAll */.x)('python', env)][0];

;// CONCATENATED MODULE: ./src/machine/experiments/test-kernel.ts






const BUDGET_MS = 14_000;
const startBudget = () => Date.now() + BUDGET_MS;
async function tryTestKernel(profiler, env, deadline) {
    const python = findPython(env);
    if (python === undefined)
        return { result: 'untold', reason: 'there is no Python on PATH' };
    const answer = await runTestKernel(profiler, python, env, deadline);
    if (answer === 'missing')
        return { result: 'untold', reason: 'the profiler could not be started' };
    if (answer === 'timeout')
        return { result: 'untold', reason: 'it did not end within 15 s' };
    if (answer.output.includes(NO_CUDA))
        return { result: 'untold', reason: 'Python cannot load the CUDA driver' };
    const logged = (0,common_runs/* withEnding */.AQ)((0,transcript.readText)('test kernel', answer.output, new vocabulary.Vocabulary()), { exitCode: answer.status });
    const runs = logged.map(common_runs/* requireWork */.Zq);
    const finding = (0,judge/* judge */.S)(runs).find(findings/* isError */.bJ);
    if (finding)
        return { result: 'failed', runs, finding };
    const hasData = profiler.length === 0 || runs.some((run) => (0,common_runs/* hasSignal */.bS)(run, 'data-collected'));
    return hasData ? { result: 'passed' } : { result: 'untold', reason: 'the profiler gave neither data nor an error' };
}


/***/ }),

/***/ 80059:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ namesMigInstance),
/* harmony export */   z: () => (/* binding */ chooseGpus)
/* harmony export */ });
function pickNamed(gpus, entries) {
    const named = [];
    for (const entry of entries) {
        if (entry.startsWith('MIG-'))
            return undefined;
        if (entry.startsWith('GPU-') && gpus.some(({ uuid }) => !uuid?.startsWith('GPU-')))
            return undefined;
        const [gpu, other] = gpus.filter(({ uuid }, index) => entry.startsWith('GPU-') ? uuid?.startsWith(entry) : Number.parseInt(entry) === index);
        if (!gpu || other)
            break;
        named.push(gpu);
    }
    return named;
}
function chooseGpus(gpus, visibility, hasRanks = false) {
    const all = [...gpus];
    const unknown = { visible: all, used: all.length === 1 ? all : [], mayBeFirst: all };
    if (visibility === 'unknown')
        return unknown;
    const entries = visibility.setting?.split(',').map((entry) => entry.trim());
    const visible = entries ? pickNamed(gpus, entries) : all;
    if (!visible)
        return unknown;
    const used = entries !== undefined || hasRanks ? visible : visible.slice(0, 1);
    const areAlike = all.every(({ model }) => model === all[0]?.model);
    const usesNumbers = entries?.slice(0, visible.length).some((entry) => !entry.startsWith('GPU-')) ?? true;
    if (visibility.isInBusOrder || areAlike || !usesNumbers)
        return { visible, used, mayBeFirst: visible.slice(0, 1) };
    return used.length === all.length ? { ...unknown, used: all } : unknown;
}
const namesMigInstance = (visibility) => visibility !== 'unknown' && visibility.setting?.startsWith('MIG-') === true;


/***/ }),

/***/ 76271:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ listNewFaults),
/* harmony export */   w: () => (/* binding */ describePendingFaults)
/* harmony export */ });
/* harmony import */ var _common_signals_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(59720);
/* harmony import */ var _common_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(62450);
/* harmony import */ var _knowledge_gpu_names_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(42071);
/* harmony import */ var _knowledge_xids_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(20260);




const MOST_FAULTS = 10;
const said = (source, text) => ({ source, text: (0,_common_text_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(text) });
function listXidSignals(before, after, gpu, isUsed) {
    const known = new Set(before.xids);
    const lines = before.xids ? (after.xids?.filter((line) => !known.has(line)) ?? []) : [];
    return lines.flatMap((line) => {
        const xid = (0,_knowledge_xids_js__WEBPACK_IMPORTED_MODULE_2__/* .readXid */ .U)(line);
        if (gpu.bus === '' || !xid?.bus.includes(gpu.bus))
            return [];
        const inferred = !isUsed || xid.isOfInstance;
        if (xid.fault)
            return [(0,_common_signals_js__WEBPACK_IMPORTED_MODULE_0__/* .makeSignal */ .N1)('gpu-broken', said('dmesg', line), { subject: `Xid ${xid.number}`, inferred })];
        return xid.isProgramError && !inferred ? [(0,_common_signals_js__WEBPACK_IMPORTED_MODULE_0__/* .makeSignal */ .N1)('program-xid', said('dmesg', line))] : [];
    });
}
function describeFault(gpu, earlier, after) {
    const later = after.gpus.find(({ uuid }) => uuid === gpu.uuid);
    const isNamed = (line) => line.toLowerCase().includes(gpu.bus) || line.includes(gpu.uuid);
    const lost = after.lost.find((line) => isNamed(line) || (!later && !_knowledge_gpu_names_js__WEBPACK_IMPORTED_MODULE_3__/* .BUS_ADDRESS */ .w8.test(line)));
    if (lost !== undefined)
        return `GPU ${gpu.index} does not answer since the step: ${lost}`;
    const when = earlier ? 'during the step' : 'during the step or before it';
    const known = earlier?.eccErrors ?? 0;
    if (later && later.eccErrors > known)
        return `GPU ${gpu.index}: uncorrectable ECC errors went from ${known} to ${later.eccErrors} ${when}`;
    const isNew = later?.pendingFault !== undefined && later.pendingFault !== earlier?.pendingFault;
    return isNew ? `GPU ${gpu.index}: ${later.pendingFault}, from ${when}` : undefined;
}
function listFaults(gpu, before, after, isUsed) {
    const xids = listXidSignals(before, after, gpu, isUsed).slice(0, MOST_FAULTS);
    const earlier = before.gpus.find(({ uuid }) => uuid === gpu.uuid);
    const fresh = earlier && describeFault(gpu, earlier, after);
    const fault = fresh ?? (before.isLate ? describeFault(gpu, undefined, after) : undefined);
    return fault ? [...xids, (0,_common_signals_js__WEBPACK_IMPORTED_MODULE_0__/* .makeSignal */ .N1)('gpu-broken', said('nvidia-smi', fault), { inferred: !isUsed || !fresh })] : xids;
}
function listNewFaults(before, after, { used, visible }) {
    const unlisted = before.isLate && visible.length === 0 ? after.lost : [];
    return [
        ...visible.flatMap((gpu) => listFaults(gpu, before, after, used.includes(gpu))),
        ...unlisted.map((line) => (0,_common_signals_js__WEBPACK_IMPORTED_MODULE_0__/* .makeSignal */ .N1)('gpu-broken', said('nvidia-smi', line), { inferred: true }))
    ];
}
const describePendingFaults = (gpus) => gpus.flatMap(({ index, pendingFault }) => (pendingFault ? `GPU ${index}: ${pendingFault}` : []));


/***/ }),

/***/ 73312:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ checkSharing)
/* harmony export */ });
/* harmony import */ var _common_facts_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(13778);
/* harmony import */ var _common_runs_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(18119);
/* harmony import */ var _common_signals_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(59720);
/* harmony import */ var _common_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(62450);
/* harmony import */ var _knowledge_clock_events_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(72522);





const IDLE_MIB = 1024;
const CONTEXT_MIB = 64;
const WORKER_MIB = 256;
const BUSY_PERCENT = 10;
const MOST_NAMED = 3;
const said = (text) => ({ source: 'nvidia-smi', text: (0,_common_text_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)(text) });
const listWorkers = ({ processes }) => processes.filter(({ name, memoryMiB }) => memoryMiB > 0 && !name.startsWith('nvidia-cuda-mps'));
const nameProcesses = (processes) => (0,_common_text_js__WEBPACK_IMPORTED_MODULE_3__/* .listed */ .KE)(processes.map(({ name, pid, memoryMiB }) => `${name} (pid ${pid}, ${memoryMiB} MiB)`), MOST_NAMED);
function describeUse(gpu, when = 'before') {
    const { index, loadPercent, memoryUsedMiB, memoryTotalMiB } = gpu;
    const workers = listWorkers(gpu);
    const isBusy = loadPercent >= BUSY_PERCENT && memoryUsedMiB >= CONTEXT_MIB;
    if (!isBusy && workers.length === 0 && !(memoryUsedMiB > IDLE_MIB))
        return undefined;
    const measures = [
        loadPercent >= 0 && `${loadPercent}% load`,
        memoryUsedMiB >= 0 && `${memoryUsedMiB} of ${memoryTotalMiB} MiB in use`,
        workers.length > 0 ? nameProcesses(workers) : 'by processes that cannot be seen from here'
    ];
    return `GPU ${index} ${when} the step: ${measures.filter(Boolean).join(', ')}`;
}
function describeLeftovers(before, after) {
    const newcomers = listWorkers(after).filter(({ pid }) => !before.processes.some((it) => it.pid === pid));
    const grown = after.memoryUsedMiB - before.memoryUsedMiB;
    if (newcomers.length > 0)
        return `GPU ${after.index} after the step: ${nameProcesses(newcomers)}`;
    return grown > (after.loadPercent >= BUSY_PERCENT ? WORKER_MIB : IDLE_MIB) && !describeUse(before)
        ? `GPU ${after.index} after the step: ${grown} MiB more in use`
        : undefined;
}
function describeSlowdown({ index, clockEvents }, when) {
    const slowdown = (0,_knowledge_clock_events_js__WEBPACK_IMPORTED_MODULE_4__/* .findSlowdown */ .X)(clockEvents);
    return slowdown && `GPU ${index} ${when} the step: ${slowdown}`;
}
function checkSharing(before, after = [], when = 'before') {
    const signals = before.flatMap((gpu) => {
        const later = after.find(({ uuid }) => uuid === gpu.uuid);
        const seen = [
            ['gpu-in-use', describeUse(gpu, when)],
            ['gpu-left-in-use', later && describeLeftovers(gpu, later)],
            ['gpu-throttled', describeSlowdown(gpu, when) ?? (later && describeSlowdown(later, 'after'))]
        ];
        return seen.flatMap(([kind, text]) => (text ? (0,_common_signals_js__WEBPACK_IMPORTED_MODULE_2__/* .makeSignal */ .N1)(kind, said(text)) : []));
    });
    const tell = (isSo, isKnown) => isSo ? 'yes' : before.length > 0 && before.every(isKnown) ? 'no' : undefined;
    const [fullest] = before
        .filter((gpu) => describeUse(gpu) && gpu.memoryUsedMiB > 0)
        .sort((a, b) => b.memoryUsedMiB - a.memoryUsedMiB);
    return {
        signals,
        facts: (0,_common_facts_js__WEBPACK_IMPORTED_MODULE_0__/* .keepKnown */ .th)({
            'gpu-shared': tell((0,_common_runs_js__WEBPACK_IMPORTED_MODULE_1__/* .hasSignal */ .bS)({ signals }, 'gpu-in-use', 'gpu-left-in-use'), (gpu) => gpu.memoryUsedMiB >= 0),
            'gpu-throttled': tell((0,_common_runs_js__WEBPACK_IMPORTED_MODULE_1__/* .hasSignal */ .bS)({ signals }, 'gpu-throttled'), (gpu) => gpu.clockEvents >= 0),
            'memory-held': when === 'after' ? undefined : fullest && `${fullest.memoryUsedMiB} of ${fullest.memoryTotalMiB} MiB`
        })
    };
}


/***/ }),

/***/ 29800:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ successfulOutput),
/* harmony export */   r: () => (/* binding */ onThisMachine)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(71922);
/* harmony import */ var _process_capture_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6059);
/* harmony import */ var _process_scratch_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(91955);
/* harmony import */ var _process_which_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(64848);






const PROBE_MS = 2700;
function thisMachine(env, scratch, stop) {
    const deadline = Date.now() + PROBE_MS;
    return {
        platform: process.platform,
        env,
        host: (0,node_os__WEBPACK_IMPORTED_MODULE_1__.hostname)(),
        user: (0,_common_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .attempt */ .CD)(() => (0,node_os__WEBPACK_IMPORTED_MODULE_1__.userInfo)().username),
        tmpdir: (0,node_os__WEBPACK_IMPORTED_MODULE_1__.tmpdir)(),
        read: (path) => (0,_common_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .attempt */ .CD)(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(path, 'utf8')),
        list: (folder) => (0,_common_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .attempt */ .CD)(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(folder)) ?? [],
        exists: (path) => (0,_common_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .attempt */ .CD)(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path)) !== undefined,
        writable: (path) => (0,_common_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .attempt */ .CD)(() => {
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.accessSync)(path, node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.W_OK);
            return true;
        }) ?? false,
        which: (name) => (0,_process_which_js__WEBPACK_IMPORTED_MODULE_5__/* .whichAll */ .x)(name, env),
        ask: (file, args) => (0,_process_capture_js__WEBPACK_IMPORTED_MODULE_3__/* .capture */ .F)(file, args, { timeoutMs: Math.max(1, deadline - Date.now()), env: (0,_process_scratch_js__WEBPACK_IMPORTED_MODULE_4__/* .confinedTo */ .OQ)(scratch, env), stop })
    };
}
const onThisMachine = (env, look, stop) => (0,_process_scratch_js__WEBPACK_IMPORTED_MODULE_4__/* .inScratch */ .QZ)((scratch) => look(thisMachine(env, scratch, stop)));
const successfulOutput = (answer) => typeof answer === 'string' || answer.status !== 0 ? '' : answer.output;


/***/ }),

/***/ 90852:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ preflight),
/* harmony export */   r: () => (/* binding */ checkGpu)
/* harmony export */ });
/* harmony import */ var _common_runs_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(18119);
/* harmony import */ var _common_signals_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(59720);
/* harmony import */ var _common_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(62450);
/* harmony import */ var _common_versions_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(78480);
/* harmony import */ var _knowledge_versions_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(67867);
/* harmony import */ var _gpu_faults_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(76271);
/* harmony import */ var _gpu_sharing_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(73312);







const WHICH_GPU = "it is not known which GPU the job will use. Name it by UUID in the step's CUDA_VISIBLE_DEVICES, or by number with CUDA_DEVICE_ORDER=PCI_BUS_ID";
const pass = (detail) => ({ result: 'pass', detail });
const unknown = (detail) => ({ result: 'unknown', detail });
const fail = (kind, detail) => ({ result: 'fail', kind, detail });
const warn = (kind, detail) => ({ result: 'warn', kind, detail });
function checkGpu(facts) {
    if (facts.driver === 'none')
        return fail('no-driver', 'no NVIDIA driver');
    if (facts['nvidia-smi'] === 'mismatch')
        return fail('driver-parts-differ', 'nvidia-smi reports a version mismatch');
    if (facts['nvidia-smi'] === 'gpu-lost')
        return fail('gpu-broken', 'nvidia-smi says that a GPU is lost');
    if (facts['nvidia-smi'] === 'failed')
        return fail('gpu-lost', 'nvidia-smi fails');
    if (facts['nvidia-smi'] === 'hangs')
        return warn('gpu-lost', 'nvidia-smi did not answer in time');
    if (facts.gpu === 'none')
        return fail('no-device', 'the driver lists no GPU');
    if (facts['visible-devices'] === 'none')
        return fail('no-device', 'CUDA_VISIBLE_DEVICES names none of its GPUs');
    if (facts['nvidia-smi'] !== 'ok' && facts.gpu === undefined)
        return unknown('could not be listed');
    const model = facts.gpu === undefined ? 'one of several models' : (0,_common_text_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(facts.gpu);
    return pass(`${model}, driver ${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(facts.driver ?? 'unknown')}`);
}
function installed(tool, facts) {
    const path = facts[`${tool}-path`];
    if (path === undefined)
        return unknown(tool === 'cupti' ? 'none in a CUDA toolkit; frameworks may bring their own' : 'could not be checked');
    if (tool === 'cupti')
        return pass((0,_common_text_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(path));
    if (path === 'none')
        return fail('tool-missing', 'not found');
    if (facts[`${tool}-on-path`] === 'no')
        return warn('tool-missing', `not on PATH, but at ${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(path)}`);
    return pass(`${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(facts[`${tool}-version`] ?? 'unknown version')} at ${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(path)}`);
}
function supported(tool, facts, { ncuKnowsChip }) {
    const capability = facts['compute-capability'];
    if (tool !== 'ncu' && tool !== 'nvprof')
        return undefined;
    if (capability === undefined)
        return unknown('the compute capability is unknown');
    const detail = `compute capability ${capability}`;
    if (tool === 'ncu')
        return (ncuKnowsChip ?? !(0,_knowledge_versions_js__WEBPACK_IMPORTED_MODULE_3__/* .ncuGap */ .px)(facts)) ? pass(detail) : fail('gpu-refused', detail);
    if ((0,_common_versions_js__WEBPACK_IMPORTED_MODULE_6__/* .atLeast */ .j)(capability, '8.0'))
        return fail('gpu-refused', detail);
    return capability === '7.5' ? warn('gpu-metrics-refused', `${detail}: timings only`) : pass(detail);
}
function driverFits(facts) {
    const needed = (0,_knowledge_versions_js__WEBPACK_IMPORTED_MODULE_3__/* .driverNeededByNcu */ .vE)(facts);
    if (needed !== undefined)
        return fail('driver-incompatible', `needs driver ${needed} or later`);
    return facts.driver && facts['ncu-version'] ? pass('new enough') : unknown('a version is unknown');
}
function counters(tool, facts) {
    if (facts['counters-admin-only'] === 'no')
        return pass('open to all users');
    if (facts.privileged === 'yes')
        return pass('this account may read them');
    const restricted = facts['counters-admin-only'] === 'yes' || facts.jetson === 'yes';
    if (!restricted || facts.privileged !== 'no')
        return unknown('the setting cannot be read here');
    const detail = 'for administrators only';
    return tool === 'ncu' || facts.jetson === 'yes'
        ? fail('permission-refused', detail)
        : warn('permission-refused', `${detail}: timings only`);
}
function scratch({ 'tmpdir-blocked': blocked }) {
    if (blocked === undefined)
        return unknown('could not be checked');
    return blocked === 'none' ? pass('writable') : fail('scratch-denied', `cannot write ${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(blocked)}`);
}
function sampling(facts, { nsysCanSample }) {
    if (nsysCanSample !== undefined)
        return nsysCanSample
            ? pass('`nsys status -e` says so')
            : warn('sampling-disabled', '`nsys status -e` says that it cannot');
    const level = facts['perf-event-paranoid'];
    if (level === undefined)
        return undefined;
    const detail = `perf_event_paranoid is ${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(level)}`;
    return Number(level) > 2 && facts.privileged !== 'yes' ? warn('sampling-disabled', detail) : pass(detail);
}
function health(gpus) {
    const [pending] = (0,_gpu_faults_js__WEBPACK_IMPORTED_MODULE_4__/* .describePendingFaults */ .w)(gpus);
    if (pending)
        return fail('gpu-broken', pending);
    const erring = gpus.find(({ eccErrors }) => eccErrors > 0);
    return erring
        ? warn('gpu-broken', `GPU ${erring.index}: ${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(erring.eccErrors, 'uncorrectable ECC error')} since the driver was loaded`)
        : pass('no fault is pending');
}
function solitude(gpus) {
    const { signals, facts } = (0,_gpu_sharing_js__WEBPACK_IMPORTED_MODULE_5__/* .checkSharing */ .F)(gpus);
    const [first] = signals;
    if (first)
        return warn(first.kind, (0,_common_text_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(first.evidence.text));
    return facts['gpu-shared'] ? pass('idle, and not throttled') : unknown('nvidia-smi cannot tell whether others use it');
}
function testKernel(tried) {
    if (tried.result === 'passed')
        return pass('it gave data');
    if (tried.result === 'untold')
        return unknown(`not tried, since ${tried.reason}`);
    return { result: 'fail', detail: `it fails with ${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(tried.finding.type)}`, runs: tried.runs };
}
function checksFor(tool, facts, answers, hasGpu) {
    const tried = answers.kernels?.[tool];
    const unlessProven = (outcome) => tried?.result === 'passed' && (outcome?.result === 'fail' || (outcome?.result === 'unknown' && tool === 'ncu'))
        ? pass('the test kernel shows it')
        : outcome;
    const ncu = hasGpu && tool === 'ncu';
    const readsCounters = tool === 'ncu' || tool === 'nvprof' || (tool === 'cupti' && facts.jetson === 'yes');
    return {
        'is installed': installed(tool, facts),
        'supports the GPU': hasGpu && unlessProven(supported(tool, facts, answers)),
        'fits the driver': ncu && unlessProven(driverFits(facts)),
        'may read counters': hasGpu && readsCounters && unlessProven(counters(tool, facts)),
        'has the counters to itself': ncu && facts.dcgm === 'yes' && tried?.result !== 'passed' && warn('counters-held', 'DCGM is running'),
        'can lock clocks': ncu && facts.mig === 'yes' && warn('clock-lock-failed', 'MIG is enabled'),
        'is allowed on a virtual GPU': hasGpu && facts.virtualization === 'VGPU' && unlessProven(unknown('that is set on the hypervisor')),
        'can write its temporary files': (tool === 'ncu' || tool === 'nsys') && scratch(facts),
        'may sample the CPU': tool === 'nsys' && sampling(facts, answers),
        'works on a test kernel': tried && testKernel(tried)
    };
}
function preflight(tools, facts, answers = {}) {
    const device = checkGpu(facts);
    const { gpus = [] } = answers;
    const outcomes = [{ ...device, name: 'A GPU is visible' }];
    if (gpus.length > 0)
        outcomes.push({ ...health(gpus), name: 'The GPU is healthy' }, { ...solitude(gpus), name: 'The GPU is free' });
    else if (answers.hasSeveral)
        outcomes.push({ ...unknown(WHICH_GPU), name: 'The GPU is healthy and free' });
    for (const tool of tools) {
        for (const [name, outcome] of Object.entries(checksFor(tool, facts, answers, device.result !== 'fail'))) {
            if (outcome)
                outcomes.push({ ...outcome, name: `${tool} ${name}`, tool });
        }
    }
    const runs = outcomes.flatMap(({ name, result, detail, kind, tool, runs: own = [] }) => {
        const evidence = { source: 'preflight', text: `${name}? No: ${detail.replaceAll('`', '')}` };
        const severity = result === 'fail' ? 'error' : 'warning';
        return kind
            ? [(0,_common_runs_js__WEBPACK_IMPORTED_MODULE_0__/* .makeRun */ .SA)('preflight', [(0,_common_signals_js__WEBPACK_IMPORTED_MODULE_1__/* .makeSignal */ .N1)(kind, evidence, { tool, severity })], { tool, facts })]
            : own.map((run) => ({ ...run, times: 0, work: { ...run.work, ..._common_runs_js__WEBPACK_IMPORTED_MODULE_0__/* .NO_WORK */ .II }, facts: { ...run.facts, ...facts } }));
    });
    return { checks: outcomes.map(({ name, result, detail }) => ({ name, result, detail })), runs };
}


/***/ }),

/***/ 92578:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ askFlags)
/* harmony export */ });
/* harmony import */ var _command_parse_help_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(99262);
/* harmony import */ var _process_capture_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6059);
/* harmony import */ var _process_scratch_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(91955);



const HELP_MS = 5000;
const REPORT_FLAGS = { stats: '--report', analyze: '--rule' };
function askFlags(tool, path, subcommand, env) {
    return (0,_process_scratch_js__WEBPACK_IMPORTED_MODULE_2__/* .inScratch */ .QZ)(async (scratch) => {
        const ask = async (flag) => {
            const args = subcommand === undefined ? [flag] : [subcommand, flag];
            const answer = await (0,_process_capture_js__WEBPACK_IMPORTED_MODULE_1__/* .capture */ .F)(path, args, { timeoutMs: HELP_MS, env: (0,_process_scratch_js__WEBPACK_IMPORTED_MODULE_2__/* .confinedTo */ .OQ)(scratch, env) });
            return typeof answer === 'string' ? '' : answer.output;
        };
        const help = await ask('--help');
        const flags = (0,_command_parse_help_js__WEBPACK_IMPORTED_MODULE_0__/* .readHelp */ .i)(tool, help);
        if (!flags['--help'] || (tool === 'ncu' && !flags['--metrics']))
            return undefined;
        const flag = REPORT_FLAGS[subcommand ?? ''];
        if (flag === undefined)
            return flags;
        const values = (0,_command_parse_help_js__WEBPACK_IMPORTED_MODULE_0__/* .readReportNames */ .f)(await ask(`--help-${flag.slice(2)}s`));
        return { ...flags, [flag]: { ...flags[flag], values: values.length > 0 ? values : undefined } };
    });
}


/***/ }),

/***/ 61689:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ probeInstalls)
/* harmony export */ });
/* harmony import */ var _common_facts_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(13778);
/* harmony import */ var _machine_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(29800);


const LINUX_FOLDERS = [
    '/usr/local/cuda/bin',
    '/usr/local/cuda-*/bin',
    '/opt/cuda/bin',
    '/opt/nvidia/nsight-compute/*',
    '/opt/nvidia/nsight-systems/*/bin',
    '/opt/nvidia/nsight-systems-cli/*/bin',
    '/opt/nvidia/nsight-compute/*/host/target-linux-x64'
];
const WINDOWS_FOLDERS = [
    'NVIDIA GPU Computing Toolkit/CUDA/v*/bin',
    'NVIDIA Corporation/Nsight Compute *',
    'NVIDIA Corporation/Nsight Systems */target-windows-x64'
].map((folder) => `C:/Program Files/${folder}`);
const CUPTI_FOLDERS = ['extras/CUPTI/lib64', 'lib64', 'lib'];
function unfold(pattern, machine) {
    const [, parent, stem = '', rest = ''] = /^(.*)\/([^/]*)\*(.*)$/.exec(pattern) ?? [];
    if (parent === undefined)
        return [pattern];
    const versions = machine.list(parent).filter((name) => name.startsWith(stem));
    return versions.sort((a, b) => b.localeCompare(a, 'en', { numeric: true })).map((name) => `${parent}/${name}${rest}`);
}
function elsewhere(tool, machine) {
    const windows = machine.platform === 'win32';
    const { CUDA_HOME, CUDA_PATH } = machine.env;
    const toolkits = [CUDA_HOME, CUDA_PATH].flatMap((home) => (home ? [`${home}/bin`] : []));
    const folders = [...toolkits, ...(windows ? WINDOWS_FOLDERS : LINUX_FOLDERS)].flatMap((pattern) => unfold(pattern, machine));
    const names = windows ? [`${tool}.exe`, `${tool}.bat`] : [tool];
    return folders.flatMap((folder) => names.map((name) => `${folder}/${name}`)).filter((path) => machine.exists(path));
}
async function probeInstall(tool, machine) {
    const onPath = machine.which(tool);
    for (const path of new Set([...onPath, ...elsewhere(tool, machine)])) {
        const answer = await machine.ask(path, ['--version']);
        if (answer === 'timeout')
            return {};
        const text = (0,_machine_js__WEBPACK_IMPORTED_MODULE_1__/* .successfulOutput */ .U)(answer);
        if (!text.includes('NVIDIA'))
            continue;
        const version = /[Vv]ersion (\d+(?:\.\d+)+)/.exec(text)?.[1];
        return { [`${tool}-path`]: path, [`${tool}-on-path`]: (0,_common_facts_js__WEBPACK_IMPORTED_MODULE_0__/* .yesNo */ .Lm)(path === onPath[0]), [`${tool}-version`]: version };
    }
    return { [`${tool}-path`]: 'none', [`${tool}-on-path`]: 'no' };
}
function findCupti(machine) {
    const { CUDA_HOME, CUDA_PATH, CONDA_PREFIX, LD_LIBRARY_PATH = '' } = machine.env;
    const homes = [CUDA_HOME, CUDA_PATH, CONDA_PREFIX, '/usr/local/cuda'].filter(Boolean);
    const folders = [
        ...LD_LIBRARY_PATH.split(':').filter(Boolean),
        ...homes.flatMap((home) => CUPTI_FOLDERS.map((folder) => `${home ?? ''}/${folder}`))
    ];
    return folders.flatMap((folder) => machine
        .list(folder)
        .filter((name) => /^(?:libcupti\.so|cupti64_)/.test(name))
        .map((name) => `${folder}/${name}`))[0];
}
async function probeInstalls(machine, tools) {
    const installs = await Promise.all(tools.map((tool) => probeInstall(tool, machine)));
    return installs.reduce((all, facts) => ({ ...all, ...facts }), { 'cupti-path': findCupti(machine) });
}


/***/ }),

/***/ 69342:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   askNcu: () => (/* binding */ askNcu)
/* harmony export */ });
/* harmony import */ var _command_translate_ncu_names_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78459);
/* harmony import */ var _common_nearest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(97535);
/* harmony import */ var _command_translate_nvprof_metrics_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(42521);
/* harmony import */ var _knowledge_chips_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(31279);
/* harmony import */ var _knowledge_ncu_names_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(87135);
/* harmony import */ var _process_capture_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6059);
/* harmony import */ var _process_scratch_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(91955);
/* harmony import */ var _machine_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(29800);








const QUERY_MS = 8000;
const firstColumn = (table, name) => Array.from(table.matchAll(name), ([match]) => match);
const METRIC = /^\w+__[\w.]+/gm;
function askNcu(ncu, refused, capability, env) {
    return (0,_process_scratch_js__WEBPACK_IMPORTED_MODULE_6__/* .inScratch */ .QZ)(async (scratch) => {
        const ask = async (...args) => (0,_machine_js__WEBPACK_IMPORTED_MODULE_7__/* .successfulOutput */ .U)(await (0,_process_capture_js__WEBPACK_IMPORTED_MODULE_5__/* .capture */ .F)(ncu, args, { timeoutMs: QUERY_MS, env: (0,_process_scratch_js__WEBPACK_IMPORTED_MODULE_6__/* .confinedTo */ .OQ)(scratch, env) }));
        const query = ['--query-metrics', '--chips', _knowledge_chips_js__WEBPACK_IMPORTED_MODULE_3__/* .CHIPS */ ._.get(capability ?? '') ?? 'ga100'];
        const askMetrics = async () => {
            const slips = refused.filter((name) => !(0,_command_translate_ncu_names_js__WEBPACK_IMPORTED_MODULE_0__/* .isNvprofMetric */ .q)(name));
            const bases = slips.length > 0 ? firstColumn(await ask(...query), METRIC) : [];
            const near = slips
                .map(_command_translate_nvprof_metrics_js__WEBPACK_IMPORTED_MODULE_2__/* .stripSuffix */ .yK)
                .flatMap((base) => (bases.includes(base) ? base : ((0,_common_nearest_js__WEBPACK_IMPORTED_MODULE_1__/* .nearest */ .p)(base, bases) ?? [])));
            return near.length > 0
                ? firstColumn(await ask(...query, '--query-metrics-mode', 'suffix', '--metrics', near.join()), METRIC)
                : [];
        };
        const sets = firstColumn(await ask('--list-sets'), /^[a-z]\w*/gm);
        const [listed, metrics] = await Promise.all([ask('--list-sections'), askMetrics()]);
        const sections = firstColumn(listed, /^(?!Identifier)[A-Z]\w+/gm);
        return sets.length > 0 ? { sets, sections, metrics } : _knowledge_ncu_names_js__WEBPACK_IMPORTED_MODULE_4__/* .STOCK_NAMES */ .A;
    });
}


/***/ }),

/***/ 7109:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  startWatch: () => (/* binding */ startWatch)
});

// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./src/command/parse/visible-devices.ts
var visible_devices = __webpack_require__(30117);
// EXTERNAL MODULE: ./src/common/errors.ts
var errors = __webpack_require__(71922);
// EXTERNAL MODULE: ./src/common/facts.ts
var common_facts = __webpack_require__(13778);
// EXTERNAL MODULE: ./src/common/runs.ts
var common_runs = __webpack_require__(18119);
// EXTERNAL MODULE: ./src/model/tools.ts
var model_tools = __webpack_require__(78962);
// EXTERNAL MODULE: ./src/options/request.ts
var options_request = __webpack_require__(65799);
// EXTERNAL MODULE: ./src/process/cancellation.ts
var cancellation = __webpack_require__(31130);
// EXTERNAL MODULE: ./src/judge/fact-scope.ts
var fact_scope = __webpack_require__(68336);
// EXTERNAL MODULE: ./src/command/correct/workload.ts
var workload = __webpack_require__(77251);
// EXTERNAL MODULE: ./src/common/text.ts
var common_text = __webpack_require__(62450);
// EXTERNAL MODULE: ./src/knowledge/gpu-names.ts
var gpu_names = __webpack_require__(42071);
// EXTERNAL MODULE: ./src/knowledge/xids.ts
var xids = __webpack_require__(20260);
// EXTERNAL MODULE: ./src/machine/gpu/choose.ts
var choose = __webpack_require__(80059);
// EXTERNAL MODULE: ./src/machine/gpu/faults.ts
var gpu_faults = __webpack_require__(76271);
// EXTERNAL MODULE: ./src/machine/gpu/sharing.ts
var sharing = __webpack_require__(73312);
;// CONCATENATED MODULE: ./src/machine/gpu/apply-looks.ts









const TIMES_NOTHING = [undefined, 'cuda', 'compute-sanitizer'];
const hasFailed = (run) => Boolean(run.ending?.exitCode) || (0,common_runs/* namesFault */.NE)(run);
const isIn = (lines, text) => lines.some((line) => line.includes(text.slice(text.indexOf('NVRM'))));
function findRunGpus({ invocation, facts, work }, gpus, env) {
    const chosen = (0,choose/* chooseGpus */.z)(gpus, (0,visible_devices/* findVisibility */.i)(invocation, env), (0,workload/* runsRanks */.km)(invocation.call));
    const reported = work.isFromReport ? facts.gpu : undefined;
    const named = gpus.filter(({ name }) => name && reported && (0,gpu_names/* nameModel */.Z5)(name) === (0,gpu_names/* nameModel */.Z5)(reported));
    return chosen.used.length === 0 && named.length === 1 ? { ...chosen, used: named } : chosen;
}
function applyGpuLooks(runs, before, after, env) {
    const local = runs.filter(({ invocation, dependent }) => invocation.launcher === undefined && !dependent);
    const wasSeen = before.gpus.length > 0 && !before.isLate;
    const gpus = wasSeen || !after?.gpus.length ? before.gpus : after.gpus;
    const share = (used) => wasSeen ? (0,sharing/* checkSharing */.F)(used, after?.gpus) : (0,sharing/* checkSharing */.F)(gpus === before.gpus ? [] : used, [], 'after');
    const byRun = new Map(local.map((run) => [run, findRunGpus(run, gpus, env)]));
    const used = gpus.filter((gpu) => [...byRun.values()].some((it) => it.used.includes(gpu)));
    const { signals, facts } = share(used);
    const withFaults = runs.map((run) => {
        const own = byRun.get(run);
        if (!own || !after || !hasFailed(run))
            return run;
        const sharing = share(own.used).facts;
        const faults = (0,gpu_faults/* listNewFaults */.S)(before, after, own).filter(({ kind }) => kind !== 'program-xid' || sharing['gpu-shared'] !== 'yes');
        const printed = run.signals.filter(({ evidence }) => !(gpus.length > 0 &&
            before.xids &&
            after.xids &&
            xids/* XID_LINE */.fZ.test(evidence.text) &&
            isIn(after.xids, evidence.text)));
        return { ...run, facts: { ...run.facts, ...sharing }, signals: [...printed, ...faults] };
    });
    const fresh = after ? (0,gpu_faults/* listNewFaults */.S)(before, after, { visible: used, used, mayBeFirst: [] }) : [];
    const broken = fresh.filter(({ kind, inferred }) => kind === 'gpu-broken' && !inferred);
    const untold = local.some(hasFailed) ? [] : broken;
    const wasTimed = local.some(({ tool }) => !TIMES_NOTHING.includes(tool)) || local.every(({ tool }) => !tool);
    return {
        runs: [...withFaults, ...(wasTimed && signals.length > 0 ? [(0,common_runs/* makeRun */.SA)('nvidia-smi', signals)] : [])],
        facts: broken.length > 0 ? { ...facts, 'gpu-faulted': 'yes' } : facts,
        notes: [
            ...(0,gpu_faults/* describePendingFaults */.w)(wasSeen ? used : []).map((fault) => `From before this step, for the runner's admin. ${fault}.`),
            ...untold.map(({ evidence }) => `For the runner's admin: the GPU had a fault during this step. ${(0,common_text/* code */.aY)(evidence.text)}`)
        ]
    };
}

;// CONCATENATED MODULE: ./src/machine/answers.ts


function applyAnswers(runs, { facts, before, after }, env) {
    const troubled = runs.filter(({ signals, ending }) => signals.length > 0 || ending?.exitCode);
    const relevant = troubled.length > 0 ? troubled : runs;
    const isElsewhere = (run) => run.invocation.launcher ?? (0,fact_scope/* findContradiction */.Pq)(run, facts);
    const own = relevant.length > 0 && relevant.every(isElsewhere) ? {} : facts;
    const watched = before ? applyGpuLooks(runs, before, after, env) : { runs, facts: {}, notes: [] };
    return {
        runs: watched.runs.map((run) => (0,fact_scope/* applyProbed */.bd)(run, own)),
        machine: { ...own, ...watched.facts },
        notes: watched.notes,
        scopeNotes: [...new Set(relevant.flatMap((run) => (0,fact_scope/* findScopeLimit */.dU)(run, facts) ?? []))]
    };
}

// EXTERNAL MODULE: ./src/machine/cpu-load.ts
var cpu_load = __webpack_require__(43124);
// EXTERNAL MODULE: ./src/command/parse/words.ts
var words = __webpack_require__(26836);
// EXTERNAL MODULE: ./src/machine/machine.ts
var machine_machine = __webpack_require__(29800);
// EXTERNAL MODULE: ./src/machine/probes/driver-signs.ts
var driver_signs = __webpack_require__(42944);
;// CONCATENATED MODULE: ./src/machine/probes/gpu.ts





function fromFailure(answer, machine) {
    const none = { driver: 'none', gpu: 'none' };
    if (answer === 'timeout')
        return { 'nvidia-smi': 'hangs' };
    if (answer === 'missing')
        return { 'nvidia-smi': 'missing', ...(!driver_signs/* DRIVER_SIGNS */.M.some((path) => machine.exists(path)) && none) };
    if (/version mismatch/i.test(answer.output))
        return { 'nvidia-smi': 'mismatch' };
    if (answer.output.includes('GPU is lost'))
        return { 'nvidia-smi': 'gpu-lost' };
    if (answer.output.includes('No devices were found'))
        return { 'nvidia-smi': 'ok', gpu: 'none' };
    return { 'nvidia-smi': 'failed', ...(answer.output.includes("couldn't communicate with the NVIDIA driver") && none) };
}
const findSmi = (machine) => [...machine.which('nvidia-smi'), ...['/usr/lib/wsl/lib/nvidia-smi'].filter((path) => machine.exists(path))][0];
const listRows = (answer) => (0,machine_machine/* successfulOutput */.U)(answer).split(/\r?\n/).filter(Boolean);
const agreed = (values) => new Set(values).size === 1 ? values[0] : undefined;
async function probeGpu(machine, visibility) {
    const smi = findSmi(machine);
    const ask = (...args) => smi === undefined ? Promise.resolve('missing') : machine.ask(smi, args);
    const query = (fields) => ask(`--query-gpu=${fields}`, '--format=csv,noheader');
    const ambient = (0,visible_devices/* findVisibility */.i)({}, machine.env);
    const needsUuids = [ambient, visibility].some((it) => it !== 'unknown' && it.setting?.includes('GPU-'));
    const [basic, capabilities, uuids] = await Promise.all([
        query('name,driver_version'),
        query('compute_cap').then(listRows),
        needsUuids ? query('uuid').then(listRows) : []
    ]);
    const gpus = listRows(basic).flatMap((row, index) => {
        const [, model, driver] = /^(.+), (\d[\d.]*)$/.exec(row) ?? [];
        const capability = /^\d+\.\d$/.exec(capabilities[index] ?? '')?.[0];
        return model === undefined ? [] : { model, driver, capability, index, uuid: uuids[index] };
    });
    const { mayBeFirst } = (0,choose/* chooseGpus */.z)(gpus, visibility);
    const candidates = mayBeFirst.length > 0 ? mayBeFirst : gpus;
    const [first] = candidates;
    const details = first ? (0,machine_machine/* successfulOutput */.U)(await ask('-q', '-i', String(first.index))) : '';
    const migMode = candidates.length === 1 ? /MIG Mode\s+Current\s+: (\w+)/.exec(details)?.[1] : undefined;
    const hidesAll = ['', '-1'].includes(machine.env.CUDA_VISIBLE_DEVICES ?? 'unset') ||
        (first !== undefined && (0,choose/* chooseGpus */.z)(gpus, ambient).visible.length === 0);
    return {
        driver: first?.driver ?? /Kernel Module.*? (\d{3}\.[\d.]+)/.exec(machine.read('/proc/driver/nvidia/version') ?? '')?.[1],
        ...(first
            ? { gpu: agreed(candidates.map(({ model }) => model)), 'nvidia-smi': 'ok' }
            : fromFailure(basic, machine)),
        'compute-capability': agreed(candidates.map(({ capability }) => capability)),
        'visible-devices': hidesAll ? 'none' : 'some',
        mig: (0,choose/* namesMigInstance */.B)(visibility) ? 'yes' : migMode && (0,common_facts/* yesNo */.Lm)(migMode === 'Enabled'),
        virtualization: /Virtualization Mode +: (.*\S)/.exec(details)?.[1]
    };
}

;// CONCATENATED MODULE: ./src/machine/gpu/look.ts




const GPU_FIELDS = 'index,uuid,pci.bus_id,memory.used,memory.total,utilization.gpu,clocks_throttle_reasons.active,ecc.errors.uncorrected.volatile.total,retired_pages.pending';
const LOST = /Unable to determine the device handle|GPU is lost|GPU requires reset/;
const readRows = (answer) => typeof answer === 'string' ? [] : answer.output.split(/\r?\n/).map((row) => row.split(', '));
const isSet = (flag) => flag === 'Yes' || flag === '1';
function describePending(pagesPending, [, pending, failed] = []) {
    if (isSet(failed))
        return 'a faulty row of memory could not be remapped';
    if (isSet(pending))
        return 'a row remap is pending';
    return isSet(pagesPending) ? 'a page retirement is pending' : undefined;
}
const nameProgram = (title) => /^[\w.+-]{1,40}/.exec((0,words/* baseName */.Fl)(title.split(' ', 1)[0] ?? ''))?.[0] ?? 'a process';
const listProcesses = (apps, uuid) => apps
    .filter(([own]) => own === uuid)
    .map(([, pid, memory, name = '']) => ({ pid: Number(pid), memoryMiB: Number(memory), name: nameProgram(name) }));
async function readXids(machine) {
    const [dmesg] = machine.platform === 'linux' ? machine.which('dmesg') : [];
    const answer = dmesg === undefined ? 'missing' : await machine.ask(dmesg, []);
    if (typeof answer === 'string' || answer.status !== 0)
        return undefined;
    return answer.output.split('\n').filter((line) => xids/* XID_LINE */.fZ.test(line));
}
async function lookAtGpus(machine) {
    const smi = findSmi(machine);
    if (smi === undefined)
        return undefined;
    const query = async (what) => readRows(await machine.ask(smi, [what, '--format=csv,noheader,nounits']));
    const [rows, models, remaps, apps, xids] = await Promise.all([
        query(`--query-gpu=${GPU_FIELDS}`),
        query('--query-gpu=name,driver_version'),
        query('--query-remapped-rows=gpu_uuid,remapped_rows.pending,remapped_rows.failure'),
        query('--query-compute-apps=gpu_uuid,pid,used_memory,process_name'),
        readXids(machine)
    ]);
    const answering = rows.filter(([index = '', uuid]) => /^\d+$/.test(index) && uuid?.startsWith('GPU-'));
    const names = models.filter(([, driver = '']) => /^\d[\d.]*$/.test(driver)).map(([name]) => name);
    const gpus = answering.map(([index, uuid = '', bus = '', used, total, load, clocks, ecc, pagesPending], row) => {
        const name = names.length === answering.length ? names[row] : undefined;
        const mayBeSplit = Number.isNaN(Number(load));
        return {
            index: Number(index),
            uuid,
            name,
            model: [name ?? total, mayBeSplit].join(),
            bus: gpu_names/* BUS_ADDRESS */.w8.exec(bus.toLowerCase())?.[0] ?? '',
            memoryUsedMiB: mayBeSplit || (0,gpu_names/* sharesSystemMemory */.XC)(name ?? '') ? NaN : Number(used),
            memoryTotalMiB: Number(total),
            loadPercent: Number(load),
            clockEvents: Number(clocks),
            eccErrors: Number(ecc),
            pendingFault: describePending(pagesPending, remaps.find(([own]) => own === uuid)),
            processes: mayBeSplit ? [] : listProcesses(apps, uuid)
        };
    });
    return { gpus, xids, lost: rows.map((row) => row.join(', ')).filter((line) => LOST.test(line)) };
}

// EXTERNAL MODULE: ./src/knowledge/chips.ts
var knowledge_chips = __webpack_require__(31279);
;// CONCATENATED MODULE: ./src/machine/probes/abilities.ts


async function askTools(tools, facts, machine) {
    const ask = async (tool, ...args) => {
        const path = facts[`${tool}-path`] ?? 'none';
        return tools.includes(tool) && path !== 'none' ? (0,machine_machine/* successfulOutput */.U)(await machine.ask(path, args)) : '';
    };
    const [listed, status] = await Promise.all([ask('ncu', '--list-chips'), ask('nsys', 'status', '-e')]);
    const chips = listed.match(/\b(?:g[a-z]|tu|ad)\d\d\w\b/g) ?? [];
    const chip = knowledge_chips/* CHIPS */._.get(facts['compute-capability'] ?? '');
    const [, sampling] = /(?:CPU Profiling Environment \(process-tree\)|Sampling Environment): (OK|Fail)/.exec(status) ?? [];
    return {
        ncuKnowsChip: chip !== undefined && chips.length > 0 ? chips.includes(chip) : undefined,
        nsysCanSample: sampling === undefined ? undefined : sampling === 'OK'
    };
}

;// CONCATENATED MODULE: ./src/machine/probes/host.ts

const SYSTEMS = { linux: 'linux', win32: 'windows', darwin: 'macos' };
function seesDcgm(machine) {
    const isDcgm = (pid) => /^\d+$/.test(pid) && /^(?:nv-hostengine|dcgm-exporter)$/m.test(machine.read(`/proc/${pid}/comm`) ?? '');
    return (Object.keys(machine.env).some((name) => /DCGM.*_SERVICE_HOST$/.test(name)) || machine.list('/proc').some(isDcgm));
}
function blockedInTmpdir(machine) {
    const { tmpdir } = machine;
    if (!machine.writable(tmpdir))
        return tmpdir;
    const locks = machine.list(`${tmpdir}/nvidia/nsight_compute`).map((name) => `nvidia/nsight_compute/${name}`);
    const paths = ['nsight-compute-lock', 'nvidia/nsight_compute', 'nvidia/nsight_systems', ...locks].map((name) => `${tmpdir}/${name}`);
    const parent = paths.slice(1, 3).every((path) => machine.exists(path)) ? [] : [`${tmpdir}/nvidia`];
    return [...paths, ...parent].find((path) => machine.exists(path) && !machine.writable(path)) ?? 'none';
}
function linuxHost(machine) {
    const pod = machine.env.KUBERNETES_SERVICE_HOST !== undefined;
    const container = pod ||
        ['/.dockerenv', '/run/.containerenv', '/.singularity.d'].some((path) => machine.exists(path)) ||
        /docker|containerd|kubepods|lxc/.test(machine.read('/proc/1/cgroup') ?? '');
    return {
        container: (0,common_facts/* yesNo */.Lm)(container),
        pod: (0,common_facts/* yesNo */.Lm)(pod),
        slurm: (0,common_facts/* yesNo */.Lm)(machine.env.SLURM_JOB_ID !== undefined),
        wsl: (0,common_facts/* yesNo */.Lm)(/microsoft/i.test(machine.read('/proc/sys/kernel/osrelease') ?? '')),
        jetson: (0,common_facts/* yesNo */.Lm)(machine.exists('/etc/nv_tegra_release')),
        dcgm: seesDcgm(machine) ? 'yes' : container ? undefined : 'no',
        'perf-event-paranoid': machine.read('/proc/sys/kernel/perf_event_paranoid')?.trim()
    };
}
function probeHost(machine) {
    return {
        host: machine.host,
        os: SYSTEMS[machine.platform],
        runner: machine.env.RUNNER_ENVIRONMENT,
        user: machine.user,
        tmpdir: machine.tmpdir,
        'tmpdir-blocked': blockedInTmpdir(machine),
        ...(machine.platform === 'linux' ? linuxHost(machine) : { container: 'no', pod: 'no', dcgm: 'no' })
    };
}

// EXTERNAL MODULE: ./src/machine/probes/installs.ts
var probes_installs = __webpack_require__(61689);
// EXTERNAL MODULE: ./src/common/versions.ts
var versions = __webpack_require__(78480);
;// CONCATENATED MODULE: ./src/machine/probes/rights.ts



const CAP_SYS_ADMIN = 21n;
const CAP_PERFMON = 38n;
const DRIVER_KEY = 'HKLM\\SYSTEM\\CurrentControlSet\\Services\\nvlddmkm\\Global\\NVTweak';
const flagFrom = (digit) => digit === undefined ? undefined : (0,common_facts/* yesNo */.Lm)(digit === '1');
async function probeWindowsRights(machine) {
    const system = `${machine.env.SystemRoot ?? 'C:\\Windows'}\\System32`;
    const [groups, setting] = await Promise.all([
        machine.ask(`${system}\\whoami.exe`, ['/groups']).then(machine_machine/* successfulOutput */.U),
        machine.ask(`${system}\\reg.exe`, ['query', DRIVER_KEY, '/v', 'RmProfilingAdminOnly']).then(machine_machine/* successfulOutput */.U)
    ]);
    return {
        privileged: groups === '' ? undefined : (0,common_facts/* yesNo */.Lm)(/S-1-16-(?:12288|16384)/.test(groups)),
        'counters-admin-only': flagFrom(/RmProfilingAdminOnly +REG_DWORD +0x([01])/.exec(setting)?.[1])
    };
}
function probeLinuxRights(machine, { driver, wsl }) {
    if (wsl === 'yes')
        return {};
    const mask = /^CapEff:\s*([0-9a-f]+)/m.exec(machine.read('/proc/self/status') ?? '')?.[1];
    const has = (capability) => ((BigInt(`0x${mask ?? '0'}`) >> capability) & 1n) === 1n;
    const hostUsers = /^\s*0\s+0\s+4294967295/.test(machine.read('/proc/self/uid_map') ?? '0 0 4294967295');
    return {
        privileged: mask === undefined
            ? undefined
            : (0,common_facts/* yesNo */.Lm)(hostUsers && (has(CAP_SYS_ADMIN) || (has(CAP_PERFMON) && (0,versions/* atLeast */.j)(driver, '565')))),
        'counters-admin-only': flagFrom(/^RmProfilingAdminOnly: ([01])/m.exec(machine.read('/proc/driver/nvidia/params') ?? '')?.[1])
    };
}

;// CONCATENATED MODULE: ./src/machine/probes/probe.ts







async function probe(machine, tools = model_tools/* PROFILERS */.dI, visibility = (0,visible_devices/* findVisibility */.i)({}, machine.env)) {
    const windows = machine.platform === 'win32';
    const asked = Promise.all([
        probeGpu(machine, visibility),
        (0,probes_installs/* probeInstalls */.f)(machine, tools),
        windows ? probeWindowsRights(machine) : {}
    ]);
    const host = probeHost(machine);
    const [gpu, installs, windowsRights] = await asked;
    const facts = { ...host, ...gpu, ...installs };
    return (0,common_facts/* keepKnown */.th)({ ...facts, ...(windows ? windowsRights : probeLinuxRights(machine, facts)) });
}

;// CONCATENATED MODULE: ./src/machine/watch.ts















const IDLE_WAIT_MS = 400;
const BEFORE_WAIT_MS = 270;
async function askForPreflight(machine, tools, script) {
    const visibility = (0,visible_devices/* findVisibility */.i)({ script }, machine.env);
    const [facts, look] = await Promise.all([probe(machine, model_tools/* PROFILERS */.dI, visibility), lookAtGpus(machine)]);
    return { facts, look, abilities: await askTools(tools, facts, machine) };
}
const timesDependOnMachine = (runs, request) => (0,options_request/* wantsBaseline */.t)(request) || runs.some(({ work, facts }) => work.kernels.length > 0 && facts.gpu === undefined);
const listUsedProfilers = (runs) => model_tools/* PROFILERS */.dI.filter((tool) => runs.some((run) => (run.invocation.call?.tool ?? run.tool) === tool));
async function startWatch(request, script) {
    const { env, run, debug } = request;
    const controller = new AbortController();
    (0,external_node_events_.setMaxListeners)(0, controller.signal);
    const stop = () => {
        controller.abort();
    };
    const notes = new Set();
    const ask = (question) => (0,machine_machine/* onThisMachine */.r)(env, question, controller.signal).catch((error) => {
        notes.add(`This machine was not looked at. ${(0,errors/* asInputError */.XW)(error).message}`);
        return undefined;
    });
    const watchesGpus = run !== undefined && request.probe !== 'never';
    if (watchesGpus || request.preflight.length > 0)
        debug?.('asking the machine, before the run');
    const preflight = request.preflight.length > 0
        ? await (0,machine_machine/* onThisMachine */.r)(env, (it) => askForPreflight(it, request.preflight, script))
        : undefined;
    const startedAt = Date.now();
    let isLate = false;
    const asked = preflight ? Promise.resolve(preflight.look) : watchesGpus ? ask(lookAtGpus) : Promise.resolve(undefined);
    const before = asked.then((look) => look && { ...look, isLate });
    await ((0,options_request/* wantsBaseline */.t)(request) ? before : Promise.race([before, (0,promises_.setTimeout)(BEFORE_WAIT_MS, undefined, { ref: false })]));
    isLate = true;
    const leftMs = IDLE_WAIT_MS - (Date.now() - startedAt);
    const describeCpu = watchesGpus ? (0,cpu_load/* watchCpu */.w)() : undefined;
    async function finish(runs) {
        const cpu = describeCpu?.();
        const local = runs.filter(({ invocation }) => invocation.launcher === undefined);
        const isInTrouble = runs.some(common_runs/* mayHaveFailed */.RE);
        const asksFacts = !preflight && local.length > 0;
        const asksGpus = watchesGpus && local.length > 0;
        if (asksFacts || asksGpus)
            debug?.('asking the machine, after the run');
        const mustWait = (asksFacts || asksGpus) && (isInTrouble || timesDependOnMachine(local, request));
        const timer = mustWait ? undefined : setTimeout(stop, Math.max(0, leftMs));
        const started = local.filter(({ dependent }) => !dependent).map(({ invocation }) => invocation);
        const visibility = (0,visible_devices/* findSharedVisibility */.H)(started, env);
        const [facts, earlier, later] = await Promise.all([
            asksFacts
                ? ask((machine) => probe(machine, isInTrouble ? model_tools/* PROFILERS */.dI : listUsedProfilers(local), visibility))
                : preflight?.facts,
            asksGpus ? before : undefined,
            asksGpus ? ask(lookAtGpus) : undefined
        ]);
        clearTimeout(timer);
        stop();
        if ((0,cancellation/* isCancelled */.mm)())
            return applyAnswers(runs, { facts: {} }, env);
        const isUnheard = !mustWait && facts?.['nvidia-smi'] === 'hangs';
        const known = (0,common_facts/* keepKnown */.th)({ ...facts, ...cpu, ...(isUnheard && { 'nvidia-smi': undefined }) });
        const placed = applyAnswers(runs, { facts: request.probe === 'never' ? {} : known, before: earlier, after: later }, env);
        return { ...placed, scopeNotes: [...placed.scopeNotes, ...notes] };
    }
    return { preflight, finish, stop };
}


/***/ })

};
;