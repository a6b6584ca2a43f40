"use strict";
exports.id = "compare";
exports.ids = ["compare"];
exports.modules = {

/***/ 46659:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i: () => (/* binding */ findMachineObstacle),
/* harmony export */   o: () => (/* binding */ findSetUpObstacle)
/* harmony export */ });
/* harmony import */ var _common_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62450);
/* harmony import */ var _knowledge_gpu_names_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(42071);


const differ = (a, b) => a !== undefined && b !== undefined && a !== b;
function findMachineObstacle(earlier, later) {
    if (later['gpu-shared'] === 'yes')
        return 'other work was on the GPU';
    if (later['gpu-throttled'] === 'yes')
        return 'the GPU was throttled';
    if (later['gpu-faulted'] === 'yes')
        return 'the GPU had a hardware fault';
    if (earlier['gpu-shared'] === 'yes')
        return "other work was on the baseline's GPU";
    if (earlier['gpu-throttled'] === 'yes')
        return "the baseline's GPU was throttled";
    return differ(earlier.mig, later.mig) ? 'only one of the two ran with MIG' : undefined;
}
function findSetUpObstacle(earlier, later) {
    const contrast = (then = '', now = '') => `${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(now)}, and the baseline ${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(then)}`;
    if (differ(earlier.tool, later.tool))
        return `this run used ${contrast(earlier.tool, later.tool)}`;
    if (differ(earlier.gpu && (0,_knowledge_gpu_names_js__WEBPACK_IMPORTED_MODULE_1__/* .nameModel */ .Z5)(earlier.gpu), later.gpu && (0,_knowledge_gpu_names_js__WEBPACK_IMPORTED_MODULE_1__/* .nameModel */ .Z5)(later.gpu)))
        return `this run had ${contrast(earlier.gpu, later.gpu)}`;
    if (differ(earlier.computeCapability, later.computeCapability))
        return `this run had compute capability ${contrast(earlier.computeCapability, later.computeCapability)}`;
    if (differ(earlier.clock, later.clock))
        return `ncu locked the GPU to the clock ${contrast(earlier.clock, later.clock)}`;
    return differ(earlier.clocksLocked, later.clocksLocked) ? 'ncu locked the clocks in only one of the two' : undefined;
}


/***/ }),

/***/ 78475:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   holdToHistory: () => (/* binding */ holdToHistory)
/* harmony export */ });
/* harmony import */ var _judge_slowdowns_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80057);

const isSame = (a, b) => a.type === b.type && a.subject === b.subject;
const lead = (words, finding) => ({
    ...finding,
    explanation: `${words} ${finding.explanation}`
});
function wasNearlyAsSlow({ subject }, { comparison, changes = [], findings }, isStep, limit) {
    const isWithin = (before = 0, after = Infinity) => after <= before * (1 + limit / 100);
    if (findings.some((it) => (0,_judge_slowdowns_js__WEBPACK_IMPORTED_MODULE_0__/* .isSlowdown */ .k)(it) && it.subject === subject))
        return false;
    if (isStep)
        return isWithin(comparison?.step?.beforeNs, comparison?.step?.afterNs);
    const change = changes.find((it) => it.kind === 'kernel' && it.name === subject);
    return change?.kind === 'kernel' ? isWithin(change.before, change.after) : Boolean(comparison?.compared);
}
async function holdToHistory(all, { baselines, history }, compareWith, limit) {
    const slowdowns = all.findings.filter(_judge_slowdowns_js__WEBPACK_IMPORTED_MODULE_0__/* .isSlowdown */ .k);
    const starts = slowdowns.length > 0 && baselines.length > 1 ? (history?.startingPoints ?? []) : [];
    const fromStarts = await Promise.all(starts.map(compareWith));
    const inherited = slowdowns.filter((finding) => fromStarts.some((start) => wasNearlyAsSlow(finding, start, finding.subject === all.comparison?.step?.range, limit)));
    const caveat = "No run of this change's base commit is kept, so run this again if that commit's own push turns out to be slower.";
    const findings = all.findings
        .filter((finding) => !inherited.includes(finding))
        .map((it) => (0,_judge_slowdowns_js__WEBPACK_IMPORTED_MODULE_0__/* .isSlowdown */ .k)(it) && history?.isBaseUnmeasured ? { ...it, explanation: `${it.explanation} ${caveat}` } : it);
    const [oldest] = baselines;
    const mayDrift = history?.watchesDrift && oldest && baselines.length > 1 && !findings.some(_judge_slowdowns_js__WEBPACK_IMPORTED_MODULE_0__/* .isSlowdown */ .k);
    const past = mayDrift ? [...(await compareWith(oldest)).findings.filter(_judge_slowdowns_js__WEBPACK_IMPORTED_MODULE_0__/* .isSlowdown */ .k), ...inherited] : [];
    const drift = past
        .filter((finding, index) => past.findIndex((it) => isSame(it, finding)) === index)
        .map((it) => lead('This is a slow drift: no one run was past the limit, but this one is against the oldest that is kept.', {
        ...it,
        severity: 'warning'
    }));
    const notes = inherited.length > 0 && drift.length === 0
        ? ['This run is slower than the older baselines, but its base already was.']
        : [];
    return { ...all, findings: [...findings, ...drift], notes: [...all.notes, ...notes] };
}


/***/ }),

/***/ 71360:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  compareWithBaselines: () => (/* binding */ compareWithBaselines)
});

// EXTERNAL MODULE: ./src/common/findings.ts
var findings = __webpack_require__(77399);
// EXTERNAL MODULE: ./src/common/runs.ts
var runs = __webpack_require__(18119);
// EXTERNAL MODULE: ./src/common/signals.ts
var signals = __webpack_require__(59720);
// EXTERNAL MODULE: ./src/judge/judge.ts + 8 modules
var judge = __webpack_require__(18519);
// EXTERNAL MODULE: ./src/model/baseline.ts
var baseline = __webpack_require__(60782);
// EXTERNAL MODULE: ./src/model/measurement.ts
var measurement = __webpack_require__(67093);
// EXTERNAL MODULE: ./src/compare/describe.ts
var describe = __webpack_require__(62026);
// EXTERNAL MODULE: ./src/compare/fact-changes.ts
var fact_changes = __webpack_require__(20857);
// EXTERNAL MODULE: ./src/common/statistics.ts
var statistics = __webpack_require__(1174);
// EXTERNAL MODULE: ./src/common/text.ts
var common_text = __webpack_require__(62450);
// EXTERNAL MODULE: ./src/knowledge/kernel-kinds.ts
var kernel_kinds = __webpack_require__(88393);
// EXTERNAL MODULE: ./src/compare/comparable.ts
var comparable = __webpack_require__(46659);
;// CONCATENATED MODULE: ./src/compare/noise.ts
const NOTABLE_PERCENT = 10;
const findJitterNs = ({ tool }) => (tool === 'ncu' ? 200 : 1000);
const ASSUMED_SPREAD = 0.02;
const findDrift = (...sets) => sets.every(({ clocksLocked }) => clocksLocked) ? 0.01 : 0.03;
const findMostRatio = (limit, ...sets) => 1 + limit / 100 + findDrift(...sets);
const MOST_LAUNCH_NS = 40_000;

;// CONCATENATED MODULE: ./src/compare/whole-recording.ts


const lacksShapes = ({ kernels }) => kernels.some(({ shapes }) => !shapes);
function listShapes({ shapes, calls, meanNs, deviationNs = 0 }, hasShapes) {
    if (shapes && hasShapes)
        return shapes;
    const usual = Math.max(0, meanNs - deviationNs / Math.sqrt(calls));
    return [{ calls, meanNs, quartilesNs: [usual, usual, usual] }];
}
const divide = (amount, by) => ({
    ...amount,
    calls: amount.calls / by,
    ns: amount.ns / by
});
function takeAsStep(set, repeats, has) {
    const kernels = set.kernels.map((kernel) => ({
        ...kernel,
        shapes: listShapes(kernel, has.shapes).map((shape) => ({
            ...shape,
            inStep: divide({ calls: shape.calls, ns: shape.calls * shape.meanNs }, repeats)
        }))
    }));
    const shapes = kernels.flatMap((kernel) => kernel.shapes);
    const transfers = ((has.transfers && set.transfers) || []).map((it) => ({
        ...divide(it, repeats),
        bytes: it.bytes / repeats
    }));
    const graphNs = ((has.shapes && set.graphNs) || 0) / repeats;
    const busyNs = Math.round((0,statistics/* sumOf */.XN)(shapes, ({ inStep }) => inStep.ns) + (0,statistics/* sumOf */.XN)(transfers, ({ ns }) => ns) + graphNs);
    const outliersNs = (0,statistics/* sumOf */.XN)(shapes, ({ inStep, meanNs, quartilesNs }) => inStep.calls * Math.max(0, meanNs - quartilesNs[2]));
    const step = {
        range: measurement/* WHOLE_RECORDING */.C,
        count: 1,
        warmUp: 0,
        quartilesNs: [busyNs - outliersNs, busyNs, busyNs],
        busyNs,
        idleNs: 0,
        hostNs: 0,
        launches: (0,statistics/* sumOf */.XN)(shapes, ({ inStep }) => inStep.calls),
        graphLaunches: 0,
        graphs: graphNs > 0 ? { calls: 1, ns: graphNs } : undefined,
        transfers,
        waits: []
    };
    return { ...set, kernels, step };
}
function takeAsSteps(later, baselines) {
    const sets = [later, ...baselines];
    const has = { shapes: !sets.some(lacksShapes), transfers: sets.every(({ transfers }) => transfers) };
    const countRepeats = ({ recordings = 1, areAlike }) => (areAlike && has.shapes ? recordings : 1);
    if (sets.some(({ isPartial }) => isPartial))
        return 'not all kernels of both were kept';
    if (later.graphNs && !has.shapes)
        return 'the baseline does not have the times of whole graphs';
    if (new Set(sets.map((set) => (set.recordings ?? 1) / countRepeats(set))).size > 1)
        return 'this run and the baseline do not have the same number of recordings';
    const take = (set) => takeAsStep(set, countRepeats(set), has);
    return { later: take(later), baselines: baselines.map(take) };
}

;// CONCATENATED MODULE: ./src/compare/doubts.ts






const OTHER_INPUTS = 'the two runs had inputs of other sizes. Seed them, and record the same number of steps';
const DISTURBANCES = {
    stacks: "only one side traced Python's calls, which slows the host. Record both in the same way",
    stalls: 'the host stalled at random, as when other processes or threads use its CPU',
    'full-cpu': 'the CPU was full, which slows the host. Profile it where the CPU has cores to spare'
};
function describeMoreWork(earlier, later, limit) {
    const whole = takeAsSteps(later, earlier);
    if (typeof whole === 'string')
        return undefined;
    const [beforeNs, afterNs] = [(0,statistics/* findMedian */.Wg)(whole.baselines.map(({ step }) => step.busyNs)), whole.later.step.busyNs];
    return afterNs > beforeNs * findMostRatio(limit, ...earlier, later)
        ? `the GPU time of the whole recording changed by ${(0,describe/* formatChange */.eD)(beforeNs, afterNs)}, and no kernel is past the limit. That may be a larger workload; \`step-range\` says what one step of it is`
        : undefined;
}
function describeDoubt({ change: { range, beforeNs, afterNs }, hostNoise }, baselines) {
    const lead = `${range === measurement/* WHOLE_RECORDING */.C ? 'the GPU time' : (0,common_text/* code */.aY)(range)} changed by ${(0,describe/* formatChange */.eD)(beforeNs, afterNs)}`;
    if (!hostNoise)
        return `${lead}, but the times vary too much to be sure that it is past the limit`;
    return hostNoise.disturbance
        ? `${lead}, but ${DISTURBANCES[hostNoise.disturbance]}`
        : `${lead}, but the host's speed varies too much to tell from ${(0,common_text/* plural */.LS)(baselines, 'baseline')}`;
}
function describeSlowerAverage({ change: { range }, slowerOnAverage: means }) {
    return (means &&
        `the median of ${(0,common_text/* code */.aY)(range)} is within the limit, but its mean changed by ${(0,describe/* formatChange */.eD)(means.beforeNs, means.afterNs)}. To gate what only some steps do, put a whole cycle of them in one range`);
}
const describeUnmeasured = (count, range) => `The gate left out ${(0,common_text/* plural */.LS)(count, 'recording')} of another workload, or with no range ${(0,common_text/* code */.aY)(range)}. Give each workload a step of its own.`;

// EXTERNAL MODULE: ./src/common/launches.ts
var launches = __webpack_require__(66694);
;// CONCATENATED MODULE: ./src/compare/inputs.ts

const MOSTLY = 0.9;
const inputs_listShapes = ({ shapes = [] }) => shapes
    .map((shape) => `${shape.calls} ${(0,launches/* identifyShape */.aV)(shape)}`)
    .sort()
    .join();
function hadOtherInputs(a, b) {
    if (!a.step?.shapesVary || !b.step?.shapesVary)
        return false;
    const known = new Map(a.kernels.map((kernel) => [kernel.name, inputs_listShapes(kernel)]));
    const shared = b.kernels.filter(({ name }) => known.has(name));
    return shared.filter((kernel) => known.get(kernel.name) === inputs_listShapes(kernel)).length <= shared.length * MOSTLY;
}

// EXTERNAL MODULE: ./src/common/kernel-names.ts
var kernel_names = __webpack_require__(71221);
;// CONCATENATED MODULE: ./src/compare/kernel-pairs.ts




function shareNamespace(a, b) {
    const [first = '', second = ''] = [a, b].map(({ name }) => `::${(0,kernel_names/* dropSignature */.gc)(name).split('<', 1)[0] ?? ''}`);
    return first.endsWith(second) || second.endsWith(first);
}
const shorten = ({ name }) => (0,kernel_names/* dropNamespaces */.ie)((0,kernel_names/* dropSignature */.gc)(name));
function describeShapes({ shapes = [] }) {
    if (!shapes.some(({ grid, registers }) => grid && registers))
        return undefined;
    return shapes
        .map((shape) => [(0,launches/* identifyShape */.aV)(shape), shape.registers, shape.sharedBytes].join())
        .sort()
        .join();
}
function indexUnique(kernels, toKey) {
    const index = new Map();
    for (const kernel of kernels) {
        const key = toKey(kernel);
        if (key !== undefined)
            index.set(key, index.has(key) ? undefined : kernel);
    }
    return index;
}
const groupNumbered = (kernels) => (0,statistics/* groupBy */.$z)(kernels
    .filter((kernel) => (0,kernel_kinds/* isNumbered */.Dr)(kernel.name) && describeShapes(kernel))
    .sort((a, b) => a.name.length - b.name.length || (a.name < b.name ? -1 : 1)), (kernel) => [kernel.name.replace(/_\d{1,9}$/, ''), describeShapes(kernel)].join());
function pairNumbered(earlier, later) {
    const pairs = new Map();
    const groups = groupNumbered(earlier);
    for (const [key, kernels] of groupNumbered(later)) {
        const selves = groups.get(key) ?? [];
        for (const [index, kernel] of kernels.entries()) {
            const self = selves[index];
            if (self && selves.length === kernels.length)
                pairs.set(kernel, self);
        }
    }
    return pairs;
}
function pairKernels(earlier, later) {
    const pairs = pairNumbered(earlier, later);
    const numbered = new Set(pairs.values());
    const others = earlier.filter((kernel) => !numbered.has(kernel));
    const byName = new Map(others.map((kernel) => [kernel.name, kernel]));
    const pairUnique = (olds, news, toKey, fits) => {
        const index = indexUnique(olds, toKey);
        for (const [key, kernel] of indexUnique(news, toKey)) {
            const self = index.get(key);
            if (kernel && self && !pairs.has(kernel) && fits?.(kernel, self) !== false)
                pairs.set(kernel, self);
        }
    };
    for (const kernel of later) {
        const self = byName.get(kernel.name);
        if (self && !pairs.has(kernel))
            pairs.set(kernel, self);
    }
    if (pairs.size === later.length)
        return pairs;
    pairUnique(others, later, shorten, shareNamespace);
    const paired = new Set(pairs.values());
    const [named, gone] = [new Map(pairs), earlier.filter((kernel) => !paired.has(kernel))];
    pairUnique(gone, later.filter((kernel) => !pairs.has(kernel)), describeShapes);
    return pairs.size - named.size === gone.length ? pairs : named;
}
function pairShapes(earlier, later) {
    const left = new Map(earlier.map((shape) => [(0,launches/* identifyShape */.aV)(shape), shape]));
    const [shared, added] = [[], []];
    for (const shape of later) {
        const self = left.get((0,launches/* identifyShape */.aV)(shape));
        left.delete((0,launches/* identifyShape */.aV)(shape));
        if (self)
            shared.push([self, shape]);
        else
            added.push(shape);
    }
    return { shared, gone: [...left.values()], added };
}

// EXTERNAL MODULE: ./src/knowledge/key-metrics.ts
var key_metrics = __webpack_require__(69703);
;// CONCATENATED MODULE: ./src/compare/kernel-reasons.ts




const MOST_METRICS = 3;
const LEAST_METRIC_MOVE = 0.05;
const MOST_ADVICE = 2;
function listMovedMetrics({ metrics: earlier = {} }, { metrics: later = {} }) {
    const move = ({ name, before, after }) => Math.abs(after - before) / Math.max(before, after, name.includes('pct') ? 20 : 1);
    const isCause = ({ name }) => Number(name === key_metrics/* SPILLS */.uF || name.startsWith('launch__'));
    const moved = Object.entries(later)
        .flatMap(([name, after]) => {
        const before = Object.hasOwn(earlier, name) ? earlier[name] : undefined;
        return before === undefined ? [] : { name, before, after };
    })
        .filter((metric) => move(metric) >= LEAST_METRIC_MOVE)
        .sort((a, b) => isCause(b) - isCause(a) || move(b) - move(a));
    return moved.length > 0 ? moved.slice(0, MOST_METRICS) : undefined;
}
function findSlowedShape(then, now) {
    const { shared, gone, added } = pairShapes(then.shapes ?? [], now.shapes ?? []);
    const [old, fresh] = [gone, added].map((shapes) => (0,statistics/* findLargest */.qz)(shapes, ({ calls, meanNs }) => calls * meanNs));
    const pairs = old && fresh ? [...shared, [old, fresh]] : shared;
    return (0,statistics/* findLargest */.qz)(pairs, ([before, after]) => after.calls * (after.meanNs - before.meanNs));
}
function listDifferences(then, now) {
    const [before, after] = findSlowedShape(then, now) ?? [];
    if (!before || !after)
        return [];
    const found = [];
    const [spilt, spills] = [then, now].map(({ metrics }) => metrics?.[key_metrics/* SPILLS */.uF]);
    const doesSpill = (spills ?? 0) > 2 * (spilt ?? Infinity) || (after.localBytes ?? 0) > (before.localBytes ?? 0);
    const isLessOccupied = (after.occupancy ?? Infinity) < (before.occupancy ?? 0);
    if (before.registers && after.registers && before.registers !== after.registers) {
        const words = `${before.registers} → ${after.registers} registers`;
        if (after.registers > before.registers)
            found.push([words, doesSpill ? undefined : 'registers']);
        else
            found.push(spills === undefined && !doesSpill ? [`${words}, so it may spill`, 'spills'] : [words]);
    }
    if (doesSpill)
        found.push(['spills to local memory', 'spills']);
    if (before.grid !== after.grid)
        found.push([`grid ${before.grid ?? '?'} → ${after.grid ?? '?'}`, 'grid']);
    if (before.block !== after.block)
        found.push([`block ${before.block ?? '?'} → ${after.block ?? '?'}`, 'grid']);
    const [had = 0, has = 0] = [before.sharedBytes, after.sharedBytes];
    if (has > had)
        found.push([`${(0,common_text/* formatBytes */.z3)(had)} → ${(0,common_text/* formatBytes */.z3)(has)} of shared memory`, 'occupancy']);
    if (isLessOccupied)
        found.push([`occupancy ${before.occupancy ?? 0}% → ${after.occupancy ?? 0}%`]);
    if (found.length === 0 && after.grid && (now.shapes?.length ?? 0) > 1)
        found.push([`most of all at grid ${after.grid}`]);
    return found;
}
function explainSlowerKernel(then, now) {
    const differences = listDifferences(then, now);
    const given = new Set(then.advice?.map(({ title }) => title));
    const advice = then.advice && now.advice?.filter(({ title }) => !given.has(title)).slice(0, MOST_ADVICE);
    return {
        why: differences.map(([words]) => words).join('; ') || undefined,
        reason: differences.find(([, reason]) => reason)?.[1],
        metrics: listMovedMetrics(then, now),
        advice: advice?.length ? advice : undefined
    };
}

;// CONCATENATED MODULE: ./src/compare/kernel-changes.ts




function describeWhole({ meanNs, deviationNs = meanNs * ASSUMED_SPREAD }) {
    return { low: meanNs - deviationNs, usual: meanNs, high: meanNs + deviationNs, mean: meanNs };
}
function findSpread({ calls, quartilesNs: [low, median, high] }) {
    const assumed = calls === 1 ? median * ASSUMED_SPREAD : 0;
    return [low - assumed, median, high + assumed];
}
const countCalls = (shapes) => (0,statistics/* sumOf */.XN)(shapes, ({ calls }) => calls);
function kernel_changes_describeShapes(shapes) {
    const average = (measure) => (0,statistics/* sumOf */.XN)(shapes, (shape) => shape.calls * measure(shape)) / countCalls(shapes);
    return {
        low: shapes.reduce((least, shape) => Math.min(least, findSpread(shape)[0]), Infinity),
        usual: average(({ quartilesNs }) => quartilesNs[1]),
        high: shapes.reduce((most, shape) => Math.max(most, findSpread(shape)[2]), 0),
        mean: average(({ meanNs }) => meanNs)
    };
}
const multiply = ({ low, usual, high, mean }, by) => ({
    low: low * by,
    usual: usual * by,
    high: high * by,
    mean: mean * by
});
function groupLaunches(then, now, scale) {
    if (!then.shapes?.length || !now.shapes?.length) {
        const merged = Math.max(1, (then.calls * scale) / now.calls);
        return [{ calls: now.calls, before: multiply(describeWhole(then), merged), after: describeWhole(now) }];
    }
    const { shared, gone, added } = pairShapes(then.shapes, now.shapes);
    const groups = shared.map(([before, after]) => {
        const merged = Math.max(1, (before.calls * scale) / after.calls);
        return { calls: after.calls, before: multiply(kernel_changes_describeShapes([before]), merged), after: kernel_changes_describeShapes([after]) };
    });
    if (gone.length === 0 || added.length === 0)
        return groups;
    const calls = countCalls(added);
    const merged = Math.max(1, (countCalls(gone) * Math.max(1, scale)) / calls);
    return [...groups, { calls, before: multiply(kernel_changes_describeShapes(gone), merged), after: kernel_changes_describeShapes(added) }];
}
function rateKernel(then, now, scale, noise) {
    const groups = groupLaunches(then, now, scale);
    const average = (side) => {
        const [low = 0, usual = 0, high = 0, mean = 0] = ['low', 'usual', 'high', 'mean'].map((time) => (0,statistics/* sumOf */.XN)(groups, (group) => group.calls * group[side][time]) / (0,statistics/* sumOf */.XN)(groups, ({ calls }) => calls));
        return { low, usual, high, mean };
    };
    const [before, after] = [average('before'), average('after')];
    const sure = measureGap(before.high, after.low, before.usual, noise);
    return { then, before, after, sure, surelyFaster: measureGap(after.high, before.low, after.usual, noise) };
}
const measureGap = (fastNs, slowNs, usualNs, { drift, jitterNs }) => (100 * (slowNs - fastNs - usualNs * drift - jitterNs)) / usualNs;
const round = (ns) => Number(ns.toPrecision(7));
function describeChange(now, ratings, noise, notablePercent) {
    const middle = ratings.sort((a, b) => a.before.usual - b.before.usual)[Math.floor(ratings.length / 2)];
    if (!middle?.before.usual)
        return [];
    const { then, before, after } = middle;
    const sure = Math.min(...ratings.map((it) => it.sure));
    const isFaster = ratings.every(({ surelyFaster }) => surelyFaster > 0);
    const seeming = ['usual', 'mean'].find((time) => measureGap(before[time], after[time], before[time], noise) > notablePercent);
    const trend = sure > 0 ? 'slower' : isFaster ? 'faster' : seeming && 'unclear';
    if (!trend)
        return [];
    const time = (trend === 'unclear' && seeming) || 'usual';
    const explanation = trend === 'faster' ? { metrics: listMovedMetrics(then, now) } : explainSlowerKernel(then, now);
    const times = { before: round(before[time]), after: round(after[time]) };
    const change = { kind: 'kernel', name: now.name, trend, ...times, ...explanation };
    return [{ change, surePercent: sure, sureNs: (sure / 100) * before.usual * now.calls }];
}
function compareKernels(baselines, later, notablePercent = NOTABLE_PERCENT) {
    const noise = { drift: findDrift(...baselines, later), jitterNs: findJitterNs(later) };
    const pairings = baselines.map(({ kernels }) => {
        const pairs = pairKernels(kernels, later.kernels);
        const ratios = [...pairs].map(([now, then]) => now.calls / then.calls);
        const scale = ratios.length === 2 ? (0,statistics/* findLargest */.qz)(ratios, (it) => -Math.abs(Math.log(it))) : (0,statistics/* findMedian */.Wg)(ratios);
        return { pairs, scale: scale ?? 1 };
    });
    const unrated = (change) => ({ change, surePercent: 0, sureNs: 0 });
    let compared = 0;
    const present = later.kernels.flatMap((now) => {
        const ratings = pairings.flatMap(({ pairs, scale }) => {
            const then = pairs.get(now);
            return then ? rateKernel(then, now, scale, noise) : [];
        });
        if (ratings.length === 0)
            return unrated({ kind: 'kernel', name: now.name, trend: 'new', after: now.meanNs });
        compared++;
        return describeChange(now, ratings, noise, notablePercent);
    });
    const paired = new Set(pairings.at(-1)?.pairs.values());
    const gone = (baselines.at(-1)?.kernels ?? [])
        .filter((kernel) => !paired.has(kernel))
        .map(({ name, meanNs }) => unrated({ kind: 'kernel', name, trend: 'gone', before: meanNs }));
    return { compared, changes: [...present, ...gone] };
}

;// CONCATENATED MODULE: ./src/compare/overlap.ts

const LEAST_ALONE = 0.8;
const LESS_OVERLAP = 'less of it overlaps other work';
const isHidden = ({ shapes = [] }) => (0,statistics/* sumOf */.XN)(shapes, ({ inStep, quartilesNs: [low] }) => (inStep ? inStep.ns - inStep.calls * low * LEAST_ALONE : 0)) < 0;
const measureOwnTime = ({ shapes = [] }, choose) => (0,statistics/* sumOf */.XN)(shapes, ({ inStep, meanNs, quartilesNs: [, median] }) => (inStep?.calls ?? 0) * choose(meanNs, median));
const lostOverlap = (then, now, addedNs) => addedNs > 0 && isHidden(then) && measureOwnTime(now, Math.max) - measureOwnTime(then, Math.min) < addedNs / 2;

;// CONCATENATED MODULE: ./src/compare/host-noise.ts

const findLeastNoise = (baselines) => (baselines < 5 ? 0.6 : 0.4);
const BOUNDLESS = 100;
const CALL_POWER = 2;
const MOST_STALLS = 1.5;
const hasStalled = ({ step: { stallRatio = 1 } }) => stallRatio > MOST_STALLS;
const mayHaveStalledUnseen = ({ wasCpuFull = false, step }) => wasCpuFull && step.stallRatio === undefined;
function measureHostNoise(baselines, later, sign) {
    const steps = baselines.map(({ step }) => step);
    const slower = sign > 0 ? [later] : baselines;
    const findRatio = (field) => ((later.step[field] ?? NaN) / (0,statistics/* findMedian */.Wg)(steps.flatMap((step) => step[field] ?? []))) ** sign || 1;
    if (steps.some(({ hasStacks }) => Boolean(hasStacks) !== Boolean(later.step.hasStacks)))
        return { share: BOUNDLESS, disturbance: 'stacks' };
    if (slower.some(hasStalled))
        return { share: BOUNDLESS, disturbance: 'stalls' };
    if (slower.some(mayHaveStalledUnseen))
        return { share: BOUNDLESS, disturbance: 'full-cpu' };
    const times = steps.map(({ hostNs }) => hostNs);
    const shares = [
        findLeastNoise(baselines.length),
        (2 * (0,statistics/* measureRange */.Qt)(times)) / (0,statistics/* findMedian */.Wg)(times) || 0,
        findRatio('launchCallNs') ** CALL_POWER * Math.max(1, findRatio('stallRatio')) - 1
    ];
    return { share: Math.max(...shares) };
}
function measureHostsReach({ waits, busyNs, idleNs, hostNs }, share) {
    const leadNs = waits.length === 0 ? Math.max(0, busyNs - hostNs) : 0;
    return Math.max(hostNs * share - leadNs, idleNs * share);
}

// EXTERNAL MODULE: ./src/knowledge/host-calls.ts
var host_calls = __webpack_require__(15352);
;// CONCATENATED MODULE: ./src/compare/part.ts
const makePart = (kind, name, beforeNs, afterNs) => ({
    kind,
    name,
    beforeNs,
    afterNs,
    addedNs: afterNs - beforeNs
});

;// CONCATENATED MODULE: ./src/compare/copy-parts.ts





const findDirection = ({ name }) => name.replace(/ \(.*/, '');
function addUpCopies(copies) {
    const total = (field) => (0,statistics/* sumOf */.XN)(copies, (copy) => copy[field] ?? 0);
    const pageableBytes = (0,statistics/* sumOf */.XN)(copies, ({ name, bytes }) => ((0,host_calls/* isPageable */.cI)(name) ? bytes : 0));
    return { calls: total('calls'), ns: total('ns'), bytes: total('bytes'), hiddenNs: total('hiddenNs'), pageableBytes };
}
function describeCopies(olds, news) {
    const [before, after] = [addUpCopies(olds), addUpCopies(news)];
    const measureGrowth = (copy) => copy.ns - (olds.find(({ name }) => name === copy.name)?.ns ?? 0);
    const { name = '', operator, source } = (0,statistics/* findLargest */.qz)(news, measureGrowth) ?? olds[0] ?? {};
    const newlyPageable = after.pageableBytes - before.pageableBytes;
    const isNowPageable = newlyPageable > after.bytes / 4;
    const crossesBus = (0,host_calls/* isUpload */._)(name) || (0,host_calls/* isDownload */.pc)(name);
    const addedNs = after.ns - before.ns;
    const why = [
        before.calls !== after.calls && `${before.calls} → ${(0,common_text/* plural */.LS)(after.calls, 'call')}`,
        before.bytes !== after.bytes && `${(0,common_text/* formatBytes */.z3)(before.bytes)} → ${(0,common_text/* formatBytes */.z3)(after.bytes)}`,
        isNowPageable && `${(0,common_text/* formatBytes */.z3)(newlyPageable)} more in pageable memory`,
        addedNs > 0 && before.hiddenNs - after.hiddenNs > addedNs / 2 && LESS_OVERLAP
    ].filter(Boolean);
    const hasGrown = after.bytes > before.bytes * 1.1 || after.calls > before.calls * 1.5;
    const reason = isNowPageable ? 'pageable' : crossesBus && hasGrown ? 'copy' : undefined;
    const part = makePart('copy', name, before.ns, after.ns);
    return { ...part, why: why.join('; ') || undefined, reason, operator, source, isUnsteady: crossesBus && !reason };
}
function listCopyParts(before, after) {
    const [olds, news] = [(0,statistics/* groupBy */.$z)(before.transfers, findDirection), (0,statistics/* groupBy */.$z)(after.transfers, findDirection)];
    const directions = new Set([...olds.keys(), ...news.keys()]);
    return [...directions].map((direction) => describeCopies(olds.get(direction) ?? [], news.get(direction) ?? []));
}

;// CONCATENATED MODULE: ./src/compare/idle-time.ts




const READS_BACK = /^aten::(?:item|_local_scalar_dense|is_nonzero)$/;
const measureAddedWaiting = (before, after) => (0,statistics/* sumOf */.XN)(after.waits, ({ ns }) => ns) - (0,statistics/* sumOf */.XN)(before.waits, ({ ns }) => ns);
function findExtraWaits(fewer, more) {
    const count = (0,statistics/* sumOf */.XN)(more.waits, ({ calls }) => calls) - (0,statistics/* sumOf */.XN)(fewer.waits, ({ calls }) => calls);
    const extra = more.waits.flatMap((wait) => {
        const self = fewer.waits.find(({ name, operator }) => name === wait.name && operator === wait.operator);
        const calls = wait.calls - (self?.calls ?? 0);
        const oldNs = self ? Math.min(self.ns, self.calls * (wait.longestNs ?? Infinity)) : 0;
        return calls > 0 ? { ...wait, ns: Math.max(0, wait.ns - oldNs) } : [];
    });
    const lead = (0,statistics/* findLargest */.qz)(extra, ({ ns }) => ns);
    const seenNs = Math.max((0,statistics/* sumOf */.XN)(extra, ({ idleNs = Infinity }) => idleNs), measureAddedWaiting(fewer, more));
    const heldNs = (0,statistics/* sumOf */.XN)(extra, ({ ns }) => ns);
    return lead && count > 0 ? { count, mostNs: Math.min(heldNs, seenNs), lead } : undefined;
}
const measureExtraLaunches = (fewer, more) => Math.max(0, more.launches - fewer.launches) *
    Math.min(MOST_LAUNCH_NS, ...[fewer, more].map(({ hostNs, launches }) => hostNs / Math.max(1, launches)));
function shareIdleTime(before, after, parts) {
    const sign = Math.sign(after.idleNs - before.idleNs);
    const [fewer, more] = sign > 0 ? [before, after] : [after, before];
    const makeIdlePart = (kind, name, ns) => sign > 0 ? makePart(kind, name, 0, ns) : makePart(kind, name, ns, 0);
    const addTo = (part, ns) => {
        part[sign > 0 ? 'afterNs' : 'beforeNs'] += ns;
        part.addedNs += sign * ns;
    };
    let left = more.idleNs - fewer.idleNs;
    const waits = findExtraWaits(fewer, more);
    if (waits) {
        const { name, operator, source } = waits.lead;
        const ns = Math.round(Math.min(left, waits.mostNs));
        const copy = parts.find((part) => part.kind === 'copy' && part.name === name);
        const count = sign > 0 ? (0,common_text/* plural */.LS)(waits.count, 'new wait') : `${(0,common_text/* plural */.LS)(waits.count, 'wait')} fewer`;
        const reason = READS_BACK.test(operator ?? '') ? 'read-back' : 'wait';
        if (copy)
            addTo(copy, ns);
        else
            parts.push({
                ...makeIdlePart('sync', name, ns),
                why: `${count} in ${(0,common_text/* code */.aY)(operator ?? name)}`,
                reason,
                operator,
                source
            });
        left -= ns;
    }
    const launchNs = Math.round(Math.min(left, measureExtraLaunches(fewer, more)));
    if (launchNs > 0) {
        const count = `${before.launches} → ${(0,common_text/* plural */.LS)(after.launches, 'launch', 'launches')}`;
        const owner = parts.find(({ addedLaunches = 0 }) => sign * addedLaunches > (more.launches - fewer.launches) / 2);
        if (more.graphLaunches < fewer.graphLaunches) {
            const why = `${sign > 0 ? 'a CUDA graph was lost' : 'a CUDA graph took over'}, ${count}`;
            parts.push({ ...makeIdlePart('launches', 'launches', launchNs), why, reason: 'graph-lost' });
        }
        else if (owner)
            addTo(owner, launchNs);
        else
            parts.push({ ...makeIdlePart('launches', 'launches', launchNs), why: count, reason: 'launches' });
    }
    return sign * (left - launchNs);
}

;// CONCATENATED MODULE: ./src/compare/kernel-parts.ts







const WHOLE_GRAPHS = 'CUDA graph';
const measureAdded = ({ before, after }) => after.ns - before.ns;
function findAmount(kernel) {
    const amounts = kernel?.shapes?.flatMap(({ inStep }) => inStep ?? []) ?? [];
    return { calls: (0,statistics/* sumOf */.XN)(amounts, ({ calls }) => calls), ns: (0,statistics/* sumOf */.XN)(amounts, ({ ns }) => ns) };
}
const listInStep = ({ kernels }) => kernels
    .map((kernel) => ({ ...kernel, shapes: kernel.shapes?.filter(({ inStep }) => inStep) }))
    .filter(({ shapes }) => shapes?.length);
function listRows(earlier, later) {
    const [olds, news] = [listInStep(earlier), listInStep(later)];
    const pairs = pairKernels(olds, news);
    const paired = new Set(pairs.values());
    const toRow = (name, then, now) => ({
        name,
        then,
        now,
        before: findAmount(then),
        after: findAmount(now)
    });
    const [before = findAmount(undefined), after = findAmount(undefined)] = [earlier.step.graphs, later.step.graphs];
    return [
        ...news.map((now) => toRow(now.name, pairs.get(now), now)),
        ...olds.filter((then) => !paired.has(then)).map((then) => toRow(then.name, then)),
        ...(before.calls + after.calls > 0 ? [{ name: WHOLE_GRAPHS, before, after }] : [])
    ];
}
function describeRows(kind, lead, rows) {
    const { operator, source } = lead.now ?? lead.then ?? {};
    const name = (0,kernel_names/* nameBriefly */.dc)(lead.name);
    const [beforeNs, afterNs] = [(0,statistics/* sumOf */.XN)(rows, ({ before }) => before.ns), (0,statistics/* sumOf */.XN)(rows, ({ after }) => after.ns)];
    const kernel = name === lead.name ? undefined : lead.name;
    const addedLaunches = (0,statistics/* sumOf */.XN)(rows, ({ before, after }) => after.calls - before.calls);
    return { kind, name, kernel, operator, source, beforeNs, afterNs, addedNs: afterNs - beforeNs, addedLaunches };
}
const measureSlowing = ({ then, now }) => (0,statistics/* sumOf */.XN)(pairShapes(then?.shapes ?? [], now?.shapes ?? []).shared, ([{ inStep: before }, { inStep: after }]) => before && after ? Math.min(before.calls, after.calls) * (after.ns / after.calls - before.ns / before.calls) : 0);
function describeKernel(row) {
    const { then, now, before, after } = row;
    const isSlower = measureAdded(row) > 0;
    if (before.calls !== after.calls && measureSlowing(row) / measureAdded(row) < 0.5) {
        const isSplit = after.calls > before.calls && pairShapes(then?.shapes ?? [], now?.shapes ?? []).added.length > 0;
        const reason = isSlower && isSplit ? 'launches' : undefined;
        return {
            ...describeRows('launches', row, [row]),
            why: `${before.calls} → ${(0,common_text/* plural */.LS)(after.calls, 'launch', 'launches')}`,
            reason
        };
    }
    const part = describeRows('kernel', row, [row]);
    if (!then || !now)
        return { ...part, why: 'traced whole; `--cuda-graph-trace=node` shows its kernels' };
    if (!isSlower)
        return { ...part, metrics: listMovedMetrics(then, now) };
    const explanation = explainSlowerKernel(then, now);
    const isRenamed = (0,kernel_names/* nameBriefly */.dc)(then.name) !== part.name && !(0,kernel_kinds/* isNumbered */.Dr)(then.name);
    const renamed = isRenamed && `was ${(0,common_text/* code */.aY)((0,kernel_names/* nameBriefly */.dc)(then.name))}`;
    const waits = (0,kernel_kinds/* isCollective */.$d)(row.name) ? 'it may be waiting for another rank' : undefined;
    return { ...part, ...explanation, why: [explanation.why, renamed, waits].filter(Boolean).join('; ') || undefined };
}
const FALLBACKS = [
    { reason: 'attention', words: 'attention left its fused kernel', from: 'attention', to: ['softmax'] },
    { reason: 'tf32', words: 'matrix products lost their TF32 tensor cores', from: 'tf32', to: ['plain-fp32'] },
    {
        reason: 'half-precision',
        words: 'matrix products lost their 16-bit tensor cores',
        from: 'half-precision',
        to: ['tf32', 'plain-fp32']
    }
];
function findFallback(changed) {
    const added = (...kinds) => (0,statistics/* sumOf */.XN)(changed, (row) => (kinds.includes((0,kernel_kinds/* classifyKernel */.yh)(row.name)) ? measureAdded(row) : 0));
    const all = (0,statistics/* sumOf */.XN)(changed, measureAdded);
    const fitting = FALLBACKS.filter(({ from, to }) => added(from) < 0 && added(...to) > Math.max(-added(from) / 2, all / 20));
    return all > 0 ? (0,statistics/* findLargest */.qz)(fitting, ({ from }) => -added(from)) : undefined;
}
function netReplacements(rows) {
    const changed = rows.filter(({ before, after }) => before.calls !== after.calls);
    const fallback = findFallback(changed);
    const gained = changed.filter(({ before, after }) => (fallback ? after.calls > before.calls : before.calls === 0));
    const lost = changed.filter((row) => row.after.calls < row.before.calls && measureAdded(row) < 0);
    const lead = (0,statistics/* findLargest */.qz)(gained, measureAdded);
    if (!lead)
        return undefined;
    const named = lost.filter(({ name }) => (0,kernel_kinds/* classifyKernel */.yh)(name) === fallback?.from);
    const replaced = (0,statistics/* findLargest */.qz)(fallback && named.length > 0 ? named : lost, (row) => -measureAdded(row));
    const more = (count) => (count > 1 ? ` and ${count - 1} more` : '');
    const words = [
        gained.length > 1 && `with ${(0,common_text/* plural */.LS)(gained.length - 1, 'other')}`,
        replaced && `in place of ${(0,common_text/* code */.aY)((0,kernel_names/* nameBriefly */.dc)(replaced.name))}${more(lost.length)}`
    ].filter(Boolean);
    const why = fallback ? `${fallback.words}; ${words.join(', ')}` : ['new', ...words].join(', ');
    const part = { ...describeRows('new-kernel', lead, [...gained, ...lost]), why, reason: fallback?.reason };
    return { part, rows: [...gained, ...lost] };
}
function joinUncovered(rows) {
    const uncovered = rows.filter((row) => row.then && row.now && row.before.calls === row.after.calls && lostOverlap(row.then, row.now, measureAdded(row)));
    const lead = (0,statistics/* findLargest */.qz)(uncovered, measureAdded);
    const others = uncovered.length > 1 ? `with ${(0,common_text/* plural */.LS)(uncovered.length - 1, 'other')}, ` : '';
    const why = `${others}${LESS_OVERLAP}`;
    return lead && { part: { ...describeRows('kernel', lead, uncovered), why }, rows: uncovered };
}
function listKernelParts(earlier, later) {
    const rows = listRows(earlier, later);
    const joined = [netReplacements(rows), joinUncovered(rows)].flatMap((it) => it ?? []);
    const taken = new Set(joined.flatMap((it) => it.rows));
    return [...joined.map(({ part }) => part), ...rows.filter((row) => !taken.has(row)).map(describeKernel)];
}

;// CONCATENATED MODULE: ./src/compare/step-parts.ts






function explainIdling(before, after, addedNs) {
    const half = addedNs / 2;
    return half > Math.max(0, after.hostNs - before.hostNs) && measureAddedWaiting(before, after) > half
        ? { why: 'the GPU idles longer with no more work on the CPU, so a wait may have moved' }
        : { why: `the GPU waits ${addedNs > 0 ? 'longer' : 'less'} for the CPU`, reason: 'host' };
}
function listParts(earlier, later) {
    const [before, after] = [earlier.step, later.step];
    const copies = listCopyParts(before, after);
    const parts = [...listKernelParts(earlier, later), ...copies];
    const unsteady = [
        ...copies.filter(({ isUnsteady }) => isUnsteady),
        ...parts.filter(({ kind, name, kernel = name }) => kind === 'kernel' && (0,kernel_kinds/* isCollective */.$d)(kernel))
    ];
    const [unsteadyAddedNs, unsteadyNs] = [
        (0,statistics/* sumOf */.XN)(unsteady, ({ addedNs }) => addedNs),
        (0,statistics/* sumOf */.XN)(unsteady, ({ beforeNs }) => beforeNs)
    ];
    const unexplainedNs = shareIdleTime(before, after, parts);
    const idleNs = Math.min(before.idleNs, after.idleNs);
    const idle = makePart('idle', 'idle', idleNs + Math.max(0, -unexplainedNs), idleNs + Math.max(0, unexplainedNs));
    return {
        parts: [...parts, { ...idle, ...explainIdling(before, after, unexplainedNs) }],
        hostMadeNs: unexplainedNs + unsteadyAddedNs,
        unsteadyNs
    };
}
const MOST_PARTS = 6;
const LEAST_SHARE = 0.03;
function rankParts(all, beforeNs, afterNs) {
    const difference = afterNs - beforeNs;
    const kept = all
        .filter(({ addedNs }) => Math.abs(addedNs) > Math.abs(difference) * LEAST_SHARE)
        .sort((a, b) => Math.abs(b.addedNs) - Math.abs(a.addedNs))
        .slice(0, MOST_PARTS)
        .map(({ kind, name, kernel, beforeNs, afterNs, addedNs, why, reason, operator, source, metrics, advice }) => ({
        kind,
        name,
        kernel,
        beforeNs,
        afterNs,
        addedNs,
        why,
        operator,
        source,
        metrics,
        advice,
        reason: addedNs > 0 ? reason : undefined
    }));
    const rest = makePart('other', 'all else', beforeNs - (0,statistics/* sumOf */.XN)(kept, (it) => it.beforeNs), afterNs - (0,statistics/* sumOf */.XN)(kept, (it) => it.afterNs));
    return [...kept, rest]
        .filter((it) => it.beforeNs !== 0 || it.afterNs !== 0)
        .sort((a, b) => (b.addedNs - a.addedNs) * (Math.sign(difference) || 1));
}

;// CONCATENATED MODULE: ./src/compare/step-spread.ts


const ENOUGH_FOR_QUARTILES = 10;
function measureSpreads(faster, slower) {
    const isLuck = hadOtherInputs(faster, slower);
    const findBounds = ({ quartilesNs: [lower, , upper], ...step }) => {
        const isFew = step.count - step.warmUp < ENOUGH_FOR_QUARTILES;
        return (isLuck && isFew && step.extremesNs) || [lower, upper];
    };
    const [[, high], [low]] = [findBounds(faster.step), findBounds(slower.step)];
    return high - faster.step.quartilesNs[1] + slower.step.quartilesNs[1] - low;
}
function compareMeans(baselines, later, limit) {
    const most = findMostRatio(limit, ...baselines, later);
    const measured = baselines.flatMap(({ step: { meanNs, extremesNs } }) => meanNs && extremesNs ? { meanNs, longestNs: extremesNs[1] } : []);
    const { meanNs: afterNs, extremesNs } = later.step;
    if (measured.length === 0 || !afterNs || !extremesNs)
        return undefined;
    const beforeNs = Math.max(...measured.map(({ meanNs }) => meanNs));
    const isLongestSlower = measured.every(({ longestNs }) => extremesNs[1] > longestNs * most);
    return isLongestSlower && afterNs > beforeNs * most ? { beforeNs, afterNs } : undefined;
}

;// CONCATENATED MODULE: ./src/compare/step-changes.ts








const findLength = ({ step }) => step.quartilesNs[1];
function rateStep(baselines, later, limit) {
    const sorted = baselines.toSorted((a, b) => findLength(a) - findLength(b));
    const middle = sorted[Math.floor(sorted.length / 2)];
    const [beforeNs, afterNs] = [Math.round((0,statistics/* findMedian */.Wg)(sorted.map(findLength))), findLength(later)];
    if (!middle || !(beforeNs > 0))
        return undefined;
    const { parts, hostMadeNs, unsteadyNs } = listParts(middle, later);
    const sign = afterNs >= beforeNs ? 1 : -1;
    const withinRunsNs = sign > 0 ? measureSpreads(middle, later) : measureSpreads(later, middle);
    const betweenRunsNs = Math.max(...sorted.map((set) => sign * (findLength(set) - beforeNs)));
    const hostNoise = measureHostNoise(baselines, later, sign);
    const share = sign > 0 ? hostNoise.share : 1 - 1 / (1 + hostNoise.share);
    const reachNs = sign > 0 ? measureHostsReach(middle.step, share) : middle.step.hostNs * share;
    const mostByHostNs = reachNs + unsteadyNs * share + withinRunsNs;
    const byHostNs = Math.min(sign * hostMadeNs, mostByHostNs) + sign * (findLength(middle) - beforeNs);
    const driftNs = Math.min(middle.step.busyNs, later.step.busyNs) * findDrift(...baselines, later) + findJitterNs(later);
    const sureNs = Math.abs(afterNs - beforeNs) - driftNs - Math.max(withinRunsNs, betweenRunsNs, byHostNs);
    const surePercent = sign > 0 ? (100 * sureNs) / beforeNs : 0;
    const seemsPastLimit = afterNs > beforeNs * (1 + limit / 100);
    const isUnclear = seemsPastLimit && surePercent <= limit;
    const trend = isUnclear ? 'unclear' : sureNs <= 0 ? 'same' : sign > 0 ? 'slower' : 'faster';
    return {
        change: { range: later.step.range, trend, beforeNs, afterNs, parts: rankParts(parts, beforeNs, afterNs) },
        surePercent,
        hostNoise: byHostNs > Math.max(withinRunsNs, betweenRunsNs, driftNs) ? hostNoise : undefined,
        slowerOnAverage: seemsPastLimit ? undefined : compareMeans(baselines, later, limit),
        timing: later.step
    };
}
const hasStep = (set) => set.step !== undefined;
function findStepObstacle({ step: before }, { step: after }) {
    const tooFew = ({ count, range }, whose) => `${whose} has ${(0,common_text/* plural */.LS)(count, 'step')} of ${(0,common_text/* code */.aY)(range)}, and it takes ${measurement/* FEWEST_STEPS */.P} to judge`;
    if (after.count < measurement/* FEWEST_STEPS */.P)
        return tooFew(after, 'this run');
    if (before.range !== after.range)
        return `this run's step is ${(0,common_text/* code */.aY)(after.range)}, and the baseline's ${(0,common_text/* code */.aY)(before.range)}`;
    if (before.count < measurement/* FEWEST_STEPS */.P)
        return tooFew(before, 'the baseline');
    const isTracedOtherwise = before.graphLaunches > 0 && after.graphLaunches > 0 && !before.graphs !== !after.graphs;
    return isTracedOtherwise ? 'only one of the two traced its graphs node by node, which slows them' : undefined;
}
function compareWholes(baselines, later, limit) {
    const fitting = baselines.filter(({ graphNs }) => Boolean(graphNs) === Boolean(later.graphNs));
    if (fitting.length === 0)
        return 'only one of the two has graphs that were timed whole';
    const whole = takeAsSteps(later, fitting);
    if (typeof whole === 'string')
        return whole;
    return rateStep(whole.baselines, whole.later, limit) ?? 'the baseline has no GPU time';
}
function compareSteps(baselines, later, range, limit = NOTABLE_PERCENT) {
    if (range === measurement/* WHOLE_RECORDING */.C)
        return compareWholes(baselines, later, limit);
    const stepped = baselines.filter(hasStep);
    const newest = stepped.at(-1);
    if (!hasStep(later))
        return undefined;
    if (!newest)
        return range && `the baseline has no steps of ${(0,common_text/* code */.aY)(range)}. Record it again with the same \`step-range\``;
    const fitting = stepped.filter((earlier) => findStepObstacle(earlier, later) === undefined);
    return rateStep(fitting, later, limit) ?? findStepObstacle(newest, later) ?? "the baseline's step takes no time";
}

;// CONCATENATED MODULE: ./src/compare/times.ts











const NOTHING = { compared: 0, kernels: [], steps: [], used: [], declined: [], notes: [] };
const writeSentences = (lead, reasons) => reasons.flatMap((reason) => (typeof reason === 'string' ? `${lead}: ${reason}.` : []));
const decline = (reason) => ({ ...NOTHING, declined: writeSentences(describe/* CANNOT_COMPARE */.wg, [reason]) });
const onMachine = (set, facts) => ({ ...set, wasCpuFull: facts['cpu-full'] === 'yes' });
function chooseSet({ timings, facts }, later, laterFacts) {
    const names = new Set(later.kernels.map(({ name }) => name));
    const fitting = timings.filter((earlier) => !(0,comparable/* findSetUpObstacle */.o)(earlier, later)).map((set) => onMachine(set, facts));
    const nearest = timings.find(({ tool }) => tool === later.tool) ?? timings[0];
    return ((0,comparable/* findMachineObstacle */.i)(facts, laterFacts) ??
        (0,statistics/* findLargest */.qz)(fitting, ({ kernels }) => kernels.filter(({ name }) => names.has(name)).length) ??
        (nearest && (0,comparable/* findSetUpObstacle */.o)(nearest, later)) ??
        'it has no kernel times');
}
function listDependent(sets) {
    return new Set(sets.flatMap(({ kernels }) => kernels.filter((it) => isHidden(it) || (0,kernel_kinds/* isCollective */.$d)(it.name)).map(({ name }) => name)));
}
function compareSet(earlier, later, { maxSlowdown, stepRange }) {
    const [isGated, limit] = [maxSlowdown !== undefined, maxSlowdown ?? Infinity];
    const measured = { tool: later.tool, isSameGpu: [later, ...earlier].every(({ gpu }) => gpu !== undefined) };
    const outcome = compareSteps(earlier, later, stepRange, maxSlowdown);
    const step = typeof outcome === 'object' ? outcome : undefined;
    const { compared, changes } = compareKernels(earlier, later, maxSlowdown);
    const isOld = !step && later.step && earlier.every(lacksShapes);
    const wholeNs = (0,statistics/* sumOf */.XN)(later.kernels, ({ calls, meanNs }) => calls * meanNs);
    const dependent = listDependent([later, ...earlier]);
    const seemsSlower = ({ change, surePercent, sureNs }) => surePercent > limit &&
        !dependent.has(change.name) &&
        (stepRange === undefined || (Boolean(isOld) && sureNs > ((wholeNs - sureNs) * limit) / 100));
    const mayBeInputs = changes.some(seemsSlower) && earlier.every((set) => hadOtherInputs(set, later));
    const untold = [earlier.some(({ isPartial }) => isPartial) && 'new', later.isPartial && 'gone'];
    const kernels = changes
        .filter(({ change }) => !untold.includes(change.trend))
        .map((it) => ({ ...it, ...measured, isPastLimit: seemsSlower(it) && !mayBeInputs }));
    const unclear = kernels.flatMap(({ change }) => (change.trend === 'unclear' ? (0,common_text/* code */.aY)(change.name) : []));
    const isSettled = !isGated || kernels.some(({ isPastLimit }) => isPastLimit);
    const ofKernels = [
        compared === 0 && later.kernels.length > 0 && 'no kernel is in both',
        later.isPartial && `only the ${later.kernels.length} slowest kernels were kept`,
        isGated && unclear.length > 0 && `the launches of ${(0,common_text/* listed */.KE)(unclear, 3)} vary too much to tell`,
        !isSettled && unclear.length === 0 && describeMoreWork(earlier, later, limit)
    ];
    const ofStep = [
        (isGated || stepRange !== undefined) && outcome,
        isGated && step?.change.trend === 'unclear' && describeDoubt(step, earlier.length),
        isGated && step && describeSlowerAverage(step)
    ];
    return {
        compared,
        kernels,
        steps: step ? [{ ...step, ...measured, isPastLimit: step.surePercent > limit }] : [],
        declined: [
            ...writeSentences(describe/* CANNOT_COMPARE_STEP */.dq, ofStep),
            ...writeSentences(describe/* CANNOT_COMPARE */.wg, step || stepRange !== undefined ? [] : ofKernels),
            ...writeSentences(describe/* CANNOT_COMPARE */.wg, [mayBeInputs && OTHER_INPUTS])
        ],
        notes: stepRange !== undefined && later.unmeasured ? [describeUnmeasured(later.unmeasured, stepRange)] : []
    };
}
function compareTimes(baselines, timings, facts, options) {
    if (timings.length === 0)
        return decline('this run has no kernel times');
    const sets = timings.map((later) => {
        const chosen = baselines.map((baseline) => chooseSet(baseline, later, facts));
        const earlier = chosen.filter((it) => typeof it === 'object');
        const obstacle = chosen.findLast((it) => typeof it === 'string');
        if (earlier.length === 0)
            return decline(obstacle ?? 'there is none');
        const leftOut = (0,common_text/* plural */.LS)(chosen.length - earlier.length, 'baseline');
        const set = compareSet(earlier, onMachine(later, facts), options);
        const used = baselines.filter((_, index) => typeof chosen[index] === 'object');
        return { ...set, used, notes: [...set.notes, ...writeSentences(`Left out ${leftOut}`, [obstacle])] };
    });
    return {
        compared: (0,statistics/* sumOf */.XN)(sets, ({ compared }) => compared),
        kernels: sets.flatMap(({ kernels }) => kernels),
        steps: sets.flatMap(({ steps }) => steps).sort((a, b) => b.surePercent - a.surePercent),
        used: sets.flatMap(({ used }) => used),
        declined: [...new Set(sets.flatMap(({ declined }) => declined))],
        notes: [...new Set(sets.flatMap(({ notes }) => notes))]
    };
}

;// CONCATENATED MODULE: ./src/compare/with-baseline.ts









const WORTH_A_FIX = 0.25;
const said = (text) => ({ source: 'baseline', text });
function signalKernel({ change, tool, isSameGpu }, limit) {
    const { name: subject, reason } = change;
    return (0,signals/* makeSignal */.N1)('past-max-slowdown', said(`${(0,describe/* describeTimeChange */.P3)(change)} for each launch; the limit is ${limit}%`), {
        tool,
        subject,
        inferred: !isSameGpu,
        reasons: reason ? [reason] : [],
        detail: (0,describe/* listExplanation */.gz)(change).map(said)
    });
}
function signalStep({ change, timing, tool, isSameGpu }, limit) {
    const { range: subject, beforeNs: before, afterNs: after, parts } = change;
    const large = parts.filter(({ addedNs }, index) => index === 0 || addedNs >= (after - before) * WORTH_A_FIX);
    const ranks = timing.slowestOf ? ` on the slowest of ${timing.slowestOf} GPUs or ranks` : '';
    const what = subject === measurement/* WHOLE_RECORDING */.C ? 'in all' : `in the median of ${timing.count - timing.warmUp} steps${ranks}`;
    return (0,signals/* makeSignal */.N1)('step-past-max-slowdown', said(`${(0,describe/* describeTimeChange */.P3)({ before, after })} ${what}; the limit is ${limit}%`), {
        tool,
        subject,
        inferred: !isSameGpu,
        location: parts[0]?.source,
        verdict: (0,describe/* describeSlowerStep */.oz)(change),
        reasons: large.flatMap(({ reason }) => reason ?? []),
        detail: parts[0]?.metrics?.map(describe/* describeMetricChange */.ik).map(said)
    });
}
function costliestFirst({ change: a }, { change: b }) {
    const size = ({ before = 0, after = 0 }) => Math.abs(after - before);
    return baseline/* TRENDS */.T.indexOf(a.trend) - baseline/* TRENDS */.T.indexOf(b.trend) || size(b) - size(a);
}
function compareWithBaselines(baselines, newest, current, options) {
    const { maxSlowdown = Infinity, ignore = [] } = options;
    const { facts, timings } = current;
    const hasFailed = (0,findings/* findFailure */.gd)(current.findings, ignore) !== undefined;
    const wantsTimes = maxSlowdown < Infinity || newest.timings.length + timings.length > 0;
    const times = wantsTimes && !hasFailed ? compareTimes(baselines, timings, facts, options) : undefined;
    const { steps: [step] = [], declined = [], notes = [] } = times ?? {};
    const kernels = times?.kernels.toSorted(costliestFirst) ?? [];
    const slowdowns = [
        ...(step?.isPastLimit ? [signalStep(step, maxSlowdown)] : []),
        ...kernels.filter(({ isPastLimit }) => isPastLimit).map((it) => signalKernel(it, maxSlowdown))
    ].flatMap((signal) => (0,judge/* describeRecord */.T)((0,runs/* makeRun */.SA)('baseline', [signal], { tool: signal.tool, facts }), options));
    const nearest = baselines.findLast((it) => times?.used.includes(it)) ?? newest;
    return {
        findings: [...current.findings, ...slowdowns].map((it) => (0,fact_changes/* leadWithChanges */.Sw)(it, nearest, facts)),
        changes: [...(0,fact_changes/* listFactChanges */.O2)(nearest.facts, facts), ...kernels.map(({ change }) => change)],
        comparison: times && {
            baselines: baselines.length,
            step: step?.change,
            compared: times.compared,
            declined: declined.length > 0 ? declined : undefined
        },
        notes: [...declined, ...notes]
    };
}


/***/ })

};
;