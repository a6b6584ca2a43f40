"use strict";
exports.id = "runs";
exports.ids = ["runs"];
exports.modules = {

/***/ 99877:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cd: () => (/* binding */ isRepeat),
/* harmony export */   Kx: () => (/* binding */ makeDraft),
/* harmony export */   Mf: () => (/* binding */ isSameRun)
/* harmony export */ });
const makeDraft = (position, echoed) => ({
    source: position.source,
    signals: [],
    echoed,
    times: 1,
    last: position,
    started: false,
    ended: false,
    gaveNothing: false,
    failed: false,
    attached: 0
});
const isRepeat = (signal, details) => signal.subject === details.subject &&
    signal.fate === details.fate &&
    signal.trace?.profiler === details.trace?.profiler &&
    signal.trace?.isInvolved === details.trace?.isInvolved &&
    signal.framedAs === details.framedAs &&
    signal.exitStatus === details.exitStatus &&
    signal.killedBy === details.killedBy &&
    signal.count === details.count &&
    signal.rule === details.rule &&
    signal.declaredBy === details.declaredBy &&
    signal.cupti?.result === details.cupti?.result &&
    signal.cupti?.site === details.cupti?.site &&
    signal.calledAt?.file === details.calledAt?.file &&
    signal.calledAt?.line === details.calledAt?.line;
function sameFacts(a, b) {
    if (a === b)
        return true;
    for (const name in a)
        if (a[name] !== b?.[name])
            return false;
    for (const name in b)
        if (a?.[name] === undefined)
            return false;
    return true;
}
const isSameRun = (a, b) => a.tool === b.tool &&
    a.echoed === b.echoed &&
    a.signals.length === b.signals.length &&
    a.signals.every((signal, index) => {
        const other = b.signals[index];
        return signal.kind === other?.kind && isRepeat(signal, other);
    }) &&
    sameFacts(a.facts, b.facts) &&
    sameFacts(a.machine, b.machine);


/***/ }),

/***/ 62137:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  w: () => (/* binding */ KernelTimes)
});

// EXTERNAL MODULE: ./src/common/launches.ts
var common_launches = __webpack_require__(66694);
// EXTERNAL MODULE: ./src/model/limits.ts
var limits = __webpack_require__(10817);
// EXTERNAL MODULE: ./src/runs/kernel-names.ts
var kernel_names = __webpack_require__(21420);
// EXTERNAL MODULE: ./src/common/text.ts
var common_text = __webpack_require__(62450);
;// CONCATENATED MODULE: ./src/runs/long-names.ts


const MOST_REMEMBERED = 500;
const remembered = new Map();
function digest(text) {
    let hash = 0x811c9dc5;
    for (let at = 0; at < text.length; at++)
        hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
    return (hash >>> 0).toString(16).padStart(8, '0');
}
function abridge(name) {
    if ((0,common_text/* quotable */.E7)(name))
        return name;
    let short = remembered.get(name);
    if (short === undefined) {
        if (remembered.size >= MOST_REMEMBERED)
            remembered.clear();
        short = (0,common_text/* quote */.hD)(`${name.split('<', 1)[0] ?? ''}<…${digest(name)}>`);
        if (name.length <= 16 * limits/* LIMITS */.b.quotedCharacters)
            remembered.set(Buffer.from(name).toString(), short);
    }
    return short;
}

;// CONCATENATED MODULE: ./src/runs/kernel-times.ts




const FEWEST_NAMES = 64;
class KernelTimes {
    inAll;
    totalNs = 0;
    launches = 0;
    sawWork = false;
    mistimed = 0;
    shapes = 0;
    named = false;
    expectedSeen = new Set();
    begun;
    byName = new Map();
    current;
    constructor(inAll) {
        this.inAll = inAll;
    }
    note(name) {
        this.sawWork = this.named = true;
        if (this.inAll.expected.length > 0 && !this.byName.has(name))
            this.findExpected(name, this.expectedSeen);
    }
    begin(name) {
        this.findExpected(name, (this.begun ??= new Set()));
    }
    settleBegun(finished) {
        if (finished && this.begun) {
            this.sawWork = this.named = true;
            for (const entry of this.begun)
                this.expectedSeen.add(entry);
        }
        this.begun = undefined;
    }
    add(written, calls, totalNs, sumOfSquares = (0,common_launches/* sumSquares */.S0)(calls, totalNs), metricSums) {
        this.note(written);
        if (Number.isSafeInteger(calls) && calls > 0)
            this.launches += calls;
        if (!(Number.isFinite(totalNs) && totalNs >= 0 && Number.isSafeInteger(calls) && calls > 0))
            return;
        this.totalNs += totalNs;
        const name = abridge(written);
        const known = this.byName.get(name);
        if (known)
            (0,common_launches/* addLaunches */.vW)(known, { calls, totalNs, sumOfSquares, metricSums });
        else
            this.keep({ name, calls, totalNs, sumOfSquares, metricSums });
    }
    findTally(written, shape) {
        this.note(written);
        const name = abridge(written);
        const kernel = this.byName.get(name) ?? this.keep({ name, calls: 0, totalNs: 0, sumOfSquares: 0 });
        const shapes = (kernel.shapes ??= new Map());
        const kept = this.shapes < limits/* LIMITS */.b.kernelShapes || shapes.has((0,common_launches/* identifyShape */.aV)(shape)) ? shape : {};
        const key = (0,common_launches/* identifyShape */.aV)(kept);
        let launches = shapes.get(key);
        if (!launches) {
            shapes.set(key, (launches = { calls: 0, totalNs: 0, firstNs: 0, longestLaterNs: 0, samples: [] }));
            this.shapes++;
        }
        return { kernel, shape: Object.assign(launches, kept) };
    }
    addLaunch({ kernel, shape }, ns, metricSums) {
        this.launches++;
        if (!(0,common_launches/* isDuration */.n$)(ns)) {
            this.mistimed++;
            return;
        }
        this.totalNs += ns;
        const isFirst = kernel.calls === 0;
        (0,common_launches/* addLaunches */.vW)(kernel, { calls: 1, totalNs: ns, sumOfSquares: ns * ns, metricSums });
        if (isFirst)
            kernel.metricSums = metricSums;
        (0,common_launches/* addSample */.yl)(shape, ns);
    }
    takeOver(other) {
        const totalNs = this.totalNs + other.totalNs;
        this.inAll.names -= other.byName.size;
        this.sawWork ||= other.sawWork;
        this.named ||= other.named;
        for (const entry of other.expectedSeen)
            this.expectedSeen.add(entry);
        for (const kernel of other.byName.values())
            this.add(kernel.name, kernel.calls, kernel.totalNs, kernel.sumOfSquares, kernel.metricSums);
        this.totalNs = totalNs;
    }
    heading(name, calls, launch) {
        this.note(name);
        const repeated = launch !== undefined && this.current?.launch === launch && this.current.name === name;
        if (!repeated)
            this.current = { name, calls, launch, timed: false };
    }
    duration(averageNs) {
        if (!this.current || this.current.timed)
            return;
        this.current.timed = true;
        this.add(this.current.name, this.current.calls, averageNs * this.current.calls);
    }
    summarise() {
        const { totalNs, sawWork: wasSeen, named: namesKernels } = this;
        const kernels = this.slowestFirst().filter(({ calls }) => calls > 0);
        return { kernels, totalNs, wasSeen, namesKernels, expectedSeen: [...this.expectedSeen] };
    }
    keep(kernel) {
        if (this.inAll.names >= limits/* LIMITS */.b.kernelNames && this.byName.size >= FEWEST_NAMES)
            this.forgetFastest();
        kernel.name = Buffer.from(kernel.name).toString();
        this.byName.set(kernel.name, kernel);
        this.inAll.names++;
        return kernel;
    }
    findExpected(name, seen) {
        const matchers = (this.inAll.matchers ??= new Map(this.inAll.expected.map((entry) => [entry, (0,kernel_names/* matcherFor */.sp)(entry)])));
        for (const [entry, matches] of matchers)
            if (!seen.has(entry) && matches(name))
                seen.add(entry);
    }
    slowestFirst() {
        return [...this.byName.values()].sort((a, b) => b.totalNs - a.totalNs);
    }
    forgetFastest() {
        const kept = this.slowestFirst().slice(0, this.byName.size / 2);
        this.inAll.names -= this.byName.size - kept.length;
        this.byName = new Map(kept.map((kernel) => [kernel.name, kernel]));
    }
}


/***/ }),

/***/ 31925:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  m: () => (/* binding */ Reader)
});

// EXTERNAL MODULE: ./src/common/signals.ts
var signals = __webpack_require__(59720);
// EXTERNAL MODULE: ./src/dialects/match.ts
var dialects_match = __webpack_require__(85206);
// EXTERNAL MODULE: ./src/dialects/sequels.ts
var sequels = __webpack_require__(15807);
// EXTERNAL MODULE: ./src/model/limits.ts
var limits = __webpack_require__(10817);
// EXTERNAL MODULE: ./src/scan/prefixes.ts
var prefixes = __webpack_require__(40337);
// EXTERNAL MODULE: ./src/common/launches.ts
var launches = __webpack_require__(66694);
// EXTERNAL MODULE: ./src/common/text.ts
var common_text = __webpack_require__(62450);
// EXTERNAL MODULE: ./src/common/tools.ts
var tools = __webpack_require__(72182);
// EXTERNAL MODULE: ./src/runs/kernel-names.ts
var kernel_names = __webpack_require__(21420);
;// CONCATENATED MODULE: ./src/runs/line-output.ts






class LineOutput {
    splitter;
    tool;
    place;
    edge;
    constructor(splitter, tool, place, edge) {
        this.splitter = splitter;
        this.tool = tool;
        this.place = place;
        this.edge = edge;
    }
    signal(kind, given, edge) {
        const { splitter } = this;
        const { ending, rank } = this.place;
        const tool = given?.tool ?? this.tool;
        const details = this.withFate(given, kind, tool);
        const run = splitter.findRun(this.place, tool, edge ?? this.takeEdge(), kind === 'data-collected');
        if (kind === 'report-written')
            splitter.reports.add(details?.subject, tool, this.place);
        if (!splitter.wants(run, kind, details))
            return;
        const signal = { kind, tool, evidence: this.evidence() };
        if (details)
            Object.assign(signal, details).tool = tool;
        splitter.add(run, signal);
        splitter.outcomes.add({ run, signal, rank, isEnding: ending !== undefined || signal.trace !== undefined });
    }
    before() {
        const { source, before } = this.place;
        const text = before && (0,prefixes/* clean */.u)(before.text).text.trim();
        return text && (0,common_text/* quotable */.E7)(text) ? { source, line: before.line, text } : undefined;
    }
    quoting({ line = this.place.line, text }) {
        return new LineOutput(this.splitter, this.tool, { ...this.place, line, text });
    }
    conclude(fate) {
        this.place.ending = { fate };
    }
    get isConcluded() {
        return this.place.ending !== undefined;
    }
    tests(event) {
        this.splitter.outcomes.tests(event);
    }
    evidence() {
        const { source, line, text, trigger } = this.place;
        return {
            source,
            line,
            text: (0,common_text/* quotable */.E7)(text) ? text.trim() : `… ${trigger ?? ''} … [a line of ${text.length} characters]`
        };
    }
    markEdge() {
        if (this.edge)
            this.findRun();
    }
    kernel(name, calls, totalNs, deviationNs) {
        this.listKernel(name);
        this.splitter
            .timeKernels(this.findRun())
            .add(name, calls, totalNs, (0,launches/* sumSquares */.S0)(calls, totalNs, calls === 1 ? 0 : deviationNs));
    }
    launch(name, finished) {
        const kernels = this.splitter.timeKernels(this.findRun());
        if (finished)
            kernels.note(name);
        else
            kernels.begin(name);
    }
    heading(name, calls, launch) {
        this.listKernel(name);
        this.splitter.timeKernels(this.findRun()).heading(name, calls, launch);
    }
    duration(averageNs) {
        this.splitter.peek(this.place.rank)?.kernels?.duration(averageNs);
    }
    runFacts(facts) {
        const run = this.findRun();
        run.facts = Object.assign(run.facts ?? {}, facts);
    }
    machineFacts(facts) {
        this.splitter.learnMachine(facts);
    }
    command(text) {
        const { splitter } = this;
        splitter.outcomes.forget();
        splitter.echo(splitter.findRun(this.place, undefined, this.takeEdge()), text);
    }
    foreignProcess(pid) {
        this.splitter.markForeign(pid);
    }
    withFate(details, kind, tool) {
        const fate = this.place.ending?.fate;
        if (fate === undefined || details?.trace || (0,signals/* findGroup */.$B)(kind) === 'context' || (0,tools/* isProfiler */.Y)(tool))
            return details;
        return { ...details, fate: tool !== 'cuda' && fate === 'carried-on' ? 'followed' : fate };
    }
    listKernel(name) {
        this.signal('data-collected');
        if ((0,kernel_names/* isCutShort */.zy)(name))
            this.signal('kernels-unlisted');
    }
    findRun() {
        return this.splitter.findRun(this.place, this.tool, this.takeEdge());
    }
    takeEdge() {
        const { edge } = this;
        this.edge = undefined;
        return edge;
    }
}

;// CONCATENATED MODULE: ./src/runs/reader.ts






const WINDOW = 2 * limits/* LIMITS */.b.quotedCharacters;
const MOST_WINDOWS = 8;
const MOST_OPEN_BLOCKS = 1024;
const BLOCK_PATIENCE = 5000;
const MOST_UNDERSTOOD = 256;
const SHORT_LINE = 40;
const FORGET_EVERY = 20_000;
const keepEnds = (text) => text.length > WINDOW ? `${text.slice(0, WINDOW / 2)} ${text.slice(-WINDOW / 2)}` : text;
const showTo = ({ readsEndsOnly }, text) => (readsEndsOnly ? keepEnds(text) : text);
const PID = /^==\d+== /;
const withoutPid = (text) => (PID.test(text) ? text.slice(text.indexOf(' ')) : text);
const NO_LINE = { raw: '', text: '', rank: '', gist: '', matches: [] };
class Reader {
    source;
    vocabulary;
    splitter;
    lastUnderstood = 0;
    blocks = new Map();
    openBlocks = 0;
    previous = NO_LINE;
    understood = new Map();
    misses = 0;
    linesRead = 0;
    constructor(source, vocabulary, splitter) {
        this.source = source;
        this.vocabulary = vocabulary;
        this.splitter = splitter;
    }
    get following() {
        return this.openBlocks > 0 || this.splitter.outcomes.isWatching;
    }
    get quoting() {
        return this.blocks.get('')?.dialect.exclusive ?? false;
    }
    read(raw, line, hits, before) {
        if (!this.following && raw === this.previous.raw)
            return;
        const isFrame = this.openBlocks > 0 && raw.startsWith('  ');
        const mayBeKnown = (hits.length > 0 && !isFrame) || raw.length <= SHORT_LINE;
        const known = mayBeKnown && this.misses < MOST_UNDERSTOOD ? this.understood.get(raw) : undefined;
        if (hits.length > 0 && !isFrame)
            this.misses = known ? 0 : this.misses + 1;
        const { text, rank } = known ?? (0,prefixes/* clean */.u)(raw);
        if (++this.linesRead % BLOCK_PATIENCE === 0)
            this.closeSilentBlocks();
        if (text === '')
            return;
        if (!known && mayBeKnown && hits.length === 0)
            this.remember({ ...NO_LINE, raw, text, rank });
        const place = { source: this.source, line, rank, text, before, ending: undefined };
        const part = this.following && this.follow(place);
        if (part === true || hits.length === 0)
            return;
        const gist = known?.gist ?? withoutPid(text);
        if (gist === this.previous.gist && rank === this.previous.rank)
            return;
        if (text.length > WINDOW) {
            this.previous = { ...NO_LINE, raw, gist, rank };
            this.readLongLine(place, hits);
            return;
        }
        const understood = known ?? { raw, text, rank, gist, matches: (0,dialects_match/* matchLine */.a)(text, this.vocabulary.candidates(hits)) };
        this.previous = understood;
        if (!known)
            this.remember(understood);
        if (this.linesRead % FORGET_EVERY === 0) {
            this.understood.clear();
            this.misses = 0;
        }
        if (part === 'aside' && understood.matches.some(({ dialect }) => !dialect.isFallback))
            this.close(rank);
        for (const match of understood.matches)
            this.apply(match, place);
    }
    startStep({ line, lastLine, script }) {
        this.end();
        this.lastUnderstood = lastLine;
        this.previous = NO_LINE;
        new LineOutput(this.splitter, undefined, { source: this.source, line, rank: '', text: '' }, 'command').command(script);
    }
    end() {
        for (const rank of this.blocks.keys())
            this.close(rank);
    }
    remember(line) {
        if (this.understood.size < MOST_UNDERSTOOD)
            this.understood.set(line.raw, line);
    }
    readLongLine(place, hits) {
        const { text } = place;
        const candidates = this.vocabulary.candidates(hits);
        const seen = new Set();
        const windows = hits.slice(0, MOST_WINDOWS).map((id) => {
            const trigger = this.vocabulary.triggers[id] ?? '';
            const index = text.indexOf(trigger);
            return { trigger, start: index < WINDOW / 2 ? 0 : index - WINDOW / 4 };
        });
        for (const { trigger, start } of windows) {
            const window = Buffer.from(text.slice(start, start + WINDOW)).toString();
            for (const match of (0,dialects_match/* matchLine */.a)(window, candidates)) {
                if (!seen.has(match.dialect))
                    this.apply(match, { ...place, trigger });
                if (match.dialect.exclusive)
                    return;
                seen.add(match.dialect);
            }
        }
    }
    apply({ dialect, wording, groups, pid, framedAs }, place) {
        if (pid !== undefined && this.splitter.isForeign(pid))
            return;
        if (!dialect.leavesLastWords && !(wording.kind && (0,signals/* findGroup */.$B)(wording.kind) === 'vague'))
            this.lastUnderstood = place.line;
        const edge = wording.edge === 'alone' && framedAs === 'warning' ? 'start' : wording.edge;
        const out = new LineOutput(this.splitter, dialect.tool, place, edge);
        const { subject, count } = groups;
        if (wording.kind)
            out.signal(wording.kind, {
                subject,
                count: count === undefined ? count : Number(count),
                framedAs,
                refusal: wording.problem && { problem: wording.problem, value: groups.value },
                inferred: wording.inferred
            });
        const block = wording.read?.(out, groups, showTo(dialect, place.text));
        out.markEdge();
        if (edge && dialect.tool === 'compute-sanitizer')
            this.previous = NO_LINE;
        if (!block || this.openBlocks >= MOST_OPEN_BLOCKS)
            return block?.end?.();
        this.previous = NO_LINE;
        this.close(place.rank);
        this.blocks.set(place.rank, { block, dialect, lastSeen: this.linesRead });
        this.openBlocks++;
    }
    follow(place) {
        const part = this.openBlocks > 0 && this.continueBlock(place);
        if (part === true || part === 'shared')
            this.lastUnderstood = place.line;
        const { outcomes } = this.splitter;
        if (part === true || part === 'shared' || !(part || outcomes.isWatching))
            return part;
        const sequel = (0,sequels/* readSequel */.U)(keepEnds(place.text));
        if (sequel && part)
            this.close(place.rank);
        if (outcomes.isWatching)
            outcomes.follow(sequel, place.rank);
        if (sequel)
            this.previous = NO_LINE;
        return part;
    }
    continueBlock(place) {
        const rank = place.rank === '' || this.quoting ? '' : place.rank;
        const open = this.blocks.get(rank);
        if (!open)
            return false;
        open.lastSeen = this.linesRead;
        const text = showTo(open.dialect, place.text);
        const part = open.block.read(text, new LineOutput(this.splitter, open.dialect.tool, place));
        if (!part)
            this.close(rank);
        return part;
    }
    closeSilentBlocks() {
        for (const [rank, open] of this.blocks)
            if (open && this.linesRead - open.lastSeen >= BLOCK_PATIENCE)
                this.close(rank);
    }
    close(rank) {
        const open = this.blocks.get(rank);
        if (!open)
            return;
        open.block.end?.();
        if (rank === '')
            this.blocks.set(rank, undefined);
        else
            this.blocks.delete(rank);
        this.openBlocks--;
    }
}


/***/ }),

/***/ 92527:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  V: () => (/* binding */ RunSplitter)
});

// EXTERNAL MODULE: ./src/common/runs.ts
var common_runs = __webpack_require__(18119);
// EXTERNAL MODULE: ./src/common/signals.ts
var signals = __webpack_require__(59720);
// EXTERNAL MODULE: ./src/common/tools.ts
var tools = __webpack_require__(72182);
// EXTERNAL MODULE: ./src/model/limits.ts
var limits = __webpack_require__(10817);
// EXTERNAL MODULE: ./src/model/signal.ts
var signal = __webpack_require__(85093);
;// CONCATENATED MODULE: ./src/runs/announced-reports.ts



class AnnouncedReports {
    byPath = new Map();
    add(path, tool, { source, line }) {
        if (path !== undefined && path.length <= limits/* LIMITS */.b.quotedCharacters && this.byPath.size < limits/* LIMITS */.b.logFiles)
            this.byPath.set(path, { tool, source, line });
    }
    listLeftOut(runs) {
        const kept = new Set(runs.flatMap(({ signals }) => signals.map(({ subject }) => subject)));
        return [...this.byPath]
            .filter(([path]) => !kept.has(path))
            .map(([subject, { tool, source, line }]) => (0,common_runs/* makeRun */.SA)(source, [(0,signals/* makeSignal */.N1)('report-written', { source, line, text: subject }, { subject, tool })], { tool }));
    }
}

// EXTERNAL MODULE: ./src/runs/draft.ts
var runs_draft = __webpack_require__(99877);
;// CONCATENATED MODULE: ./src/runs/archive.ts


const MOST_KEPT = 200;
const MOST_SHAPES = 400;
function countWith(twin, draft) {
    twin.times++;
    if (twin.kernels && draft.kernels)
        twin.kernels.takeOver(draft.kernels);
    else
        twin.kernels ??= draft.kernels;
    return twin;
}
class Archive {
    drafts = [];
    byShape = new Map();
    kindsKept = new Set();
    last;
    add(draft) {
        if (this.last && (0,runs_draft/* isSameRun */.Mf)(this.last, draft))
            return countWith(this.last, draft);
        let shape = draft.tool ?? '';
        for (const { kind, fate = '' } of draft.signals)
            shape += ` ${kind}${fate}`;
        const alike = this.byShape.get(shape);
        const twin = alike?.find((it) => (0,runs_draft/* isSameRun */.Mf)(it, draft)) ?? this.findStandIn(draft, alike);
        if (twin)
            return countWith((this.last = twin), draft);
        this.byShape.set(shape, [...(alike ?? []), draft]);
        this.drafts.push(draft);
        for (const { kind } of draft.signals)
            this.kindsKept.add(kind);
        return draft;
    }
    findStandIn(draft, alike) {
        const failing = draft.signals.some(({ kind }) => (0,signals/* findGroup */.$B)(kind) !== 'context');
        if (alike)
            return this.drafts.length < (failing ? MOST_KEPT : MOST_KEPT / 2) ? undefined : alike[0];
        const isNew = this.byShape.size < MOST_SHAPES || draft.signals.some(({ kind }) => !this.kindsKept.has(kind));
        return isNew ? undefined : this.drafts.find(({ tool }) => tool === draft.tool);
    }
}

// EXTERNAL MODULE: ./src/runs/kernel-times.ts + 1 modules
var kernel_times = __webpack_require__(62137);
;// CONCATENATED MODULE: ./src/runs/outcomes.ts

const WATCHED_LINES = 30;
const MOST_BARS_AT_EXIT = 2;
const MOST_HELD = 1000;
const LOSSES = ['records-dropped', 'output-denied'];
const isProgramsOwn = ({ signal, isEnding }) => isEnding || signal.tool === 'cuda';
function mayBeSettled(entry) {
    const { kind, tool, fate, inferred, evidence } = entry.signal;
    const group = (0,signals/* findGroup */.$B)(kind);
    if (group === 'context' || kind === 'test-failed' || LOSSES.includes(kind) || /==\w*== /.test(evidence.text))
        return false;
    if (fate !== undefined && fate !== 'uncaught' && fate !== 'caught')
        return false;
    if (isProgramsOwn(entry))
        return true;
    return (tool !== undefined &&
        (['vague', 'unknown'].includes(group) || (group === 'stated' && (inferred ?? tool === 'cupti'))));
}
const isFatal = ({ signal, isEnding }) => isEnding && signal.fate === 'uncaught';
const mayBeCaught = ({ signal }) => signal.fate === 'caught' || signal.kind === 'watchdog-fired' || signal.trace?.isInvolved === false;
const isRecoverable = ({ signal: { kind, tool }, isEnding }) => kind === 'device-memory-out' || (isEnding && tool !== 'cuda');
class Outcomes {
    setFate;
    inSession = [];
    isSessionOpen = false;
    recent = [];
    linesLeft = 0;
    bars = 0;
    constructor(setFate) {
        this.setFate = setFate;
    }
    get isWatching() {
        return this.linesLeft > 0;
    }
    add(entry) {
        if (!mayBeSettled(entry))
            return;
        if (this.recent.length < MOST_HELD)
            this.recent.push(entry);
        this.linesLeft = WATCHED_LINES;
        this.bars = 0;
        if (isFatal(entry) && !this.isSessionOpen)
            this.inSession = [];
        else if (this.inSession.length < MOST_HELD)
            this.inSession.push(entry);
    }
    follow(sequel, rank) {
        if (sequel === 'test-passed')
            this.settle(this.recent, 'expected');
        else if (sequel === 'test-over')
            this.stopWatching();
        else if (this.recent.some(isFatal)) {
            const isRetried = sequel === 'tries-again' && this.linesLeft === WATCHED_LINES;
            if (isRetried)
                this.settle(this.recent.filter((it) => it.rank === rank && isRecoverable(it)), 'followed');
            else
                this.countLine([]);
        }
        else {
            const goesOn = sequel === 'draws-bar' ? ++this.bars > MOST_BARS_AT_EXIT : sequel !== undefined;
            const own = goesOn ? this.recent.filter((it) => it.rank === rank && isRecoverable(it)) : [];
            const survived = sequel === 'tries-again' ? own : own.filter(mayBeCaught);
            if (survived.length > 0)
                this.settle(survived, 'worked-around');
            else
                this.countLine(this.recent);
        }
    }
    tests(event) {
        if (event === 'passed' && this.isSessionOpen)
            this.settle(this.inSession, 'expected');
        else if (event === 'passed')
            this.settle(this.inSession.filter(isProgramsOwn), 'followed');
        if (event !== 'running')
            this.forget();
        this.isSessionOpen = event === 'begun' || event === 'running';
    }
    forget() {
        this.inSession = [];
        this.isSessionOpen = false;
        this.stopWatching();
    }
    countLine(entries) {
        if (--this.linesLeft > 0)
            return;
        for (const { run, signal } of entries)
            if (signal.kind === 'exception' || (signal.trace && signal.inferred))
                this.setFate(run, signal, 'followed');
        this.stopWatching();
    }
    settle(entries, fate) {
        for (const entry of entries)
            this.setFate(entry.run, entry.signal, isProgramsOwn(entry) ? fate : 'followed');
        const isOpen = (entry) => !entries.includes(entry);
        this.inSession = this.inSession.filter(isOpen);
        this.recent = this.recent.filter(isOpen);
        if (this.recent.length === 0)
            this.stopWatching();
    }
    stopWatching() {
        this.recent = [];
        this.linesLeft = 0;
    }
}

;// CONCATENATED MODULE: ./src/runs/splitter.ts










const NEARBY_LINES = 50;
const MOST_OPEN = 1024;
const MOST_OF_A_KIND = limits/* LIMITS */.b.faultsOfAKind;
const MOST_SIGNALS = 10_000;
const MOST_BUILD_ERRORS = 3;
const MOST_FOREIGN_PROCESSES = 1000;
const LONGEST_ECHO = 8000;
const FAILURES = new Set([...signal/* KINDS */.G.stated, ...signal/* KINDS */.G.vague, ...signal/* KINDS */.G.unknown]);
function opensNewRun(run, position, tool, edge) {
    if (edge === 'command')
        return true;
    if (tool !== run.tool && run.tool !== undefined) {
        if ((0,tools/* isProfiler */.Y)(tool) && (0,tools/* isProfiler */.Y)(run.tool))
            return true;
        const far = position.source === run.last.source && position.line - run.last.line > NEARBY_LINES;
        if (far && !(run.started && !run.ended))
            return true;
    }
    if (edge === 'banner' && !run.started && run.signals.some(({ fate }) => fate === 'uncaught'))
        return true;
    if (edge === 'empty')
        return (0,common_runs/* gaveData */.oP)(run);
    if (edge === 'banner' || edge === 'start' || edge === 'alone') {
        return run.ended || (run.started && run.failed && (run.attached === 0 || tool !== 'ncu'));
    }
    return false;
}
class RunSplitter {
    announcedLogs = new Set();
    reports = new AnnouncedReports();
    outcomes = new Outcomes((run, signal, fate) => {
        this.setFate(run, signal, fate);
    });
    muted;
    open = new Map();
    archive = new Archive();
    kindsSeen = new Set();
    kernelNames;
    foreign = new Set();
    machine = {};
    buildErrors = [];
    signalsHeld = 0;
    latest;
    unsummarised = 0;
    firstUnsummarised;
    constructor(expected = []) {
        this.kernelNames = { names: 0, expected };
    }
    findRun(position, tool, edge, isData = false) {
        const rank = this.findRank(position.rank, tool);
        let run = this.open.get(rank);
        if (!run || (isData && run.gaveNothing) || opensNewRun(run, position, tool, edge)) {
            const echoed = edge === 'command' ? undefined : (run ?? this.open.get(''))?.echoed;
            if (run)
                this.close(run);
            run = (0,runs_draft/* makeDraft */.Kx)(position, echoed);
            this.open.set(rank, run);
        }
        if (tool && run.tool !== tool && !(0,tools/* isProfiler */.Y)(run.tool) && (tool !== 'cuda' || !run.tool))
            run.tool = tool;
        run.last = position;
        if (edge === 'banner') {
            run.started = true;
            run.attached++;
        }
        if (edge === 'detach')
            run.attached = Math.max(0, run.attached - 1);
        if (edge === 'banner' || edge === 'detach')
            run.kernels?.settleBegun(edge === 'detach');
        if (edge === 'end' || edge === 'alone' || edge === 'empty') {
            run.ended = true;
            if (tool === 'compute-sanitizer')
                run.attached--;
        }
        if (edge === 'empty' || (edge === 'alone' && run.failed))
            run.gaveNothing = true;
        this.latest = run;
        return run;
    }
    peek(rank) {
        return this.open.get(rank) ?? this.open.get('');
    }
    markForeign(pid) {
        if (this.foreign.size < MOST_FOREIGN_PROCESSES)
            this.foreign.add(pid);
    }
    isForeign(pid) {
        return this.foreign.size > 0 && this.foreign.has(pid);
    }
    wants(run, kind, details = {}) {
        if (this.muted?.includes(run.last.source) && (0,signals/* findGroup */.$B)(kind) !== 'context')
            return false;
        let ofKind = 0;
        for (const signal of run.signals) {
            if (signal.kind !== kind)
                continue;
            if ((0,runs_draft/* isRepeat */.Cd)(signal, details))
                return false;
            if (signal.fate === details.fate)
                ofKind++;
        }
        return ofKind < MOST_OF_A_KIND && (this.signalsHeld < MOST_SIGNALS || !this.kindsSeen.has(kind));
    }
    add(run, signal) {
        if (signal.kind === 'target-missing' && !(0,common_runs/* hasSignal */.bS)(run, 'build-failed')) {
            run.signals.push(...this.buildErrors);
            this.signalsHeld += this.buildErrors.length;
        }
        if (signal.kind === 'build-failed')
            this.buildErrors = [...this.buildErrors.slice(1 - MOST_BUILD_ERRORS), signal];
        if (signal.kind === 'logs-written' && this.announcedLogs.size < MOST_OF_A_KIND)
            this.announcedLogs.add(signal.subject ?? '');
        run.signals.push(signal);
        this.signalsHeld++;
        this.kindsSeen.add(signal.kind);
        run.failed ||= !(0,signals/* carriedOn */.kF)(signal) && FAILURES.has(signal.kind);
    }
    timeKernels(run) {
        return (run.kernels ??= new kernel_times/* KernelTimes */.w(this.kernelNames));
    }
    echo(run, line) {
        const script = run.echoed === undefined ? line : `${run.echoed}\n${line}`;
        if (script.length <= LONGEST_ECHO)
            run.echoed = script;
    }
    learnMachine(facts) {
        const changes = Object.entries(facts).some(([name, value]) => (this.machine[name] ?? value) !== value);
        if (changes)
            for (const run of this.open.values())
                if (run.signals.length > 0)
                    run.machine ??= this.machine;
        this.machine = { ...this.machine, ...facts };
    }
    finish(source) {
        let last;
        for (const run of this.open.values()) {
            const kept = this.close(run);
            if (run === this.latest)
                last = kept;
        }
        this.open.clear();
        this.closeUnsummarised();
        const drafts = [...this.archive.drafts.filter((draft) => draft !== last), ...(last ? [last] : [])];
        if (drafts.length === 0)
            return [(0,common_runs/* makeRun */.SA)(source, [], { facts: this.machine })];
        const runs = drafts.map((draft) => ({
            source: draft.source,
            tool: draft.tool,
            times: (0,common_runs/* hasSignal */.bS)(draft, 'tool-missing') && !(0,common_runs/* hasSignal */.bS)(draft, 'attached') && !(0,common_runs/* gaveData */.oP)(draft) ? 0 : draft.times,
            invocation: { echoed: draft.echoed },
            facts: { ...this.machine, ...draft.machine, ...draft.facts },
            work: draft.kernels?.summarise() ?? common_runs/* NO_WORK */.II,
            signals: draft.signals
        }));
        return [...this.reports.listLeftOut(runs), ...runs];
    }
    setFate(run, signal, fate) {
        const index = run.signals.indexOf(signal);
        if (index < 0)
            return;
        if (this.wants(run, signal.kind, { ...signal, fate }))
            signal.fate = fate;
        else if (signal.fate !== fate)
            this.signalsHeld -= run.signals.splice(index, 1).length;
    }
    findRank(rank, tool) {
        if (rank === '' || this.open.has(rank))
            return rank;
        const outer = rank.slice(0, rank.lastIndexOf(' ', rank.length - 2) + 1);
        if (!(0,tools/* isProfiler */.Y)(tool) && (0,tools/* isProfiler */.Y)(this.open.get(outer)?.tool))
            return outer;
        return this.open.size >= MOST_OPEN ? '' : rank;
    }
    closeUnsummarised() {
        const run = this.firstUnsummarised;
        if (run && this.unsummarised > 0)
            this.close({ ...(0,runs_draft/* makeDraft */.Kx)(run.last, run.echoed), tool: run.tool, started: true, times: this.unsummarised });
    }
    countSummaries(run) {
        const lacking = run.failed || !run.ended ? Math.min(0, run.attached) : run.attached;
        this.unsummarised += lacking;
        if (lacking > 0)
            this.firstUnsummarised ??= run;
    }
    close(run) {
        if (run.tool === 'compute-sanitizer')
            this.countSummaries(run);
        run.machine ??= this.machine;
        if (run.tool === 'compute-sanitizer' && run.started && !run.ended && !run.failed && !this.muted) {
            const { source, line } = run.last;
            this.add(run, (0,signals/* makeSignal */.N1)('no-summary', { source, line, text: 'no summary follows' }, { tool: run.tool }));
        }
        const kept = this.archive.add(run);
        if (kept !== run)
            this.signalsHeld -= run.signals.length;
        return kept;
    }
}


/***/ }),

/***/ 7573:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  e: () => (/* binding */ measureSteps)
});

// EXTERNAL MODULE: ./src/common/statistics.ts
var statistics = __webpack_require__(1174);
// EXTERNAL MODULE: ./src/model/measurement.ts
var measurement = __webpack_require__(67093);
// EXTERNAL MODULE: ./src/model/limits.ts
var limits = __webpack_require__(10817);
// EXTERNAL MODULE: ./src/runs/steps/spans.ts
var spans = __webpack_require__(87635);
;// CONCATENATED MODULE: ./src/runs/steps/bounds.ts



const CLOCK_SLACK_NS = 5e6;
const MOST_RANGES = 50 * limits/* LIMITS */.b.steps;
function separate(ranges) {
    const steps = [];
    for (const [index, range] of ranges.entries()) {
        if ([1, 2].every((ahead) => (ranges[index + ahead]?.end ?? Infinity) <= range.end))
            continue;
        const last = steps.at(-1);
        if (last && range.end <= last.range.end)
            continue;
        const crosses = last !== undefined && range.start < last.range.end;
        if (crosses)
            last.isSpoilt = true;
        steps.push({ start: range.start, end: range.end, range, calls: [], work: [], isSpoilt: crosses });
    }
    return steps;
}
function chooseRanges(all, launchers) {
    const names = (0,statistics/* groupBy */.$z)(all, ({ what }) => what).values();
    const ranges = (0,statistics/* findLargest */.qz)(names, (named) => (0,statistics/* sumOf */.XN)(named, ({ start, end }) => end - start)) ?? [];
    const own = ranges.filter(({ lane }) => launchers.has(lane));
    return own.length > 0 ? own : ranges;
}
function setLengths(steps, { work }) {
    for (const [index, step] of steps.entries()) {
        const before = steps[index - 1];
        for (const row of step.work) {
            step.end = Math.max(step.end, work.end(row));
            step.isSpoilt ||= work.start(row) < step.range.start - CLOCK_SLACK_NS;
        }
        if (!before || step.work.length === 0)
            continue;
        if (before.end >= step.end)
            before.isSpoilt = step.isSpoilt = true;
        else
            step.start = Math.max(step.start, before.end);
    }
}
function countLost(steps, { calls, work }) {
    const launching = steps
        .slice(0, -1)
        .filter((step) => step.work.length === 0 && !step.isSpoilt && step.calls.some((row) => calls.what(row).kind === 'launch'));
    const recorded = new Set(launching.length > 0 ? work.select().map(work.id) : []);
    return launching.filter((step) => !step.calls.some((row) => recorded.has(calls.id(row)))).length;
}
function findSteps(timeline, { process }, rows) {
    const { calls, work, mistimed } = timeline;
    const ids = new Set(rows.map(work.id));
    const ownCalls = calls.select((row) => calls.lane(row).process === process);
    const launchers = new Set(ownCalls.filter((row) => ids.has(calls.id(row))).map(calls.lane));
    const horizon = Math.max(work.horizon, calls.horizon);
    const isWhole = (row) => timeline.steps.lane(row).process === process && timeline.steps.start(row) > horizon;
    const ranges = chooseRanges(timeline.steps.select(isWhole).slice(-MOST_RANGES).map(timeline.steps.get), launchers);
    const steps = separate(ranges);
    const owners = new Map();
    for (const row of ownCalls) {
        const start = calls.start(row);
        const step = steps[(0,spans/* countLeading */.UY)(steps, ({ range }) => range.start <= start) - 1];
        if (!step || start > step.range.end)
            continue;
        step.calls.push(row);
        step.isSpoilt ||= mistimed.has(calls.id(row));
        if (!Number.isNaN(calls.id(row)))
            owners.set(calls.id(row), step);
    }
    for (const row of rows)
        owners.get(work.id(row))?.work.push(row);
    const working = steps.filter((step) => step.work.length > 0 || step.isSpoilt);
    setLengths(working, timeline);
    const whole = working.filter(({ isSpoilt }) => !isSpoilt);
    const leftOut = ranges.length - steps.length + working.length - whole.length + countLost(steps, timeline);
    return { steps: whole.slice(-limits/* LIMITS */.b.steps), launchers, leftOut };
}

// EXTERNAL MODULE: ./src/knowledge/host-calls.ts
var host_calls = __webpack_require__(15352);
;// CONCATENATED MODULE: ./src/runs/steps/origins.ts

class Stack {
    spans;
    open = [];
    next = 0;
    constructor(spans) {
        this.spans = spans;
    }
    at(time) {
        for (let span; (span = this.spans[this.next]) && span.start <= time; this.next++)
            this.open.push(span);
        this.open = this.open.filter(({ end }) => end > time);
        return this.open.map(({ what }) => what);
    }
}
function listStacks(spans, test) {
    const threads = (0,statistics/* groupBy */.$z)(spans.select(test).map(spans.get), ({ lane }) => lane);
    return new Map([...threads].map(([thread, own]) => [thread, new Stack(own)]));
}
function traceOrigins(timeline, { start, end }, rows) {
    const { calls, operators, functions } = timeline;
    const labels = listStacks(operators, (row) => operators.start(row) >= start && operators.start(row) <= end);
    const sources = listStacks(functions, (row) => functions.end(row) >= start && functions.start(row) <= end);
    return new Map(rows.map((row) => {
        const [thread, time] = [calls.lane(row), calls.start(row)];
        const open = labels.get(thread)?.at(time) ?? [];
        const label = open.find(({ role }) => role === 'operator') ?? open.at(-1);
        return [row, { operator: label?.name, source: sources.get(thread)?.at(time).at(-1) }];
    }));
}

;// CONCATENATED MODULE: ./src/runs/steps/contents.ts



const MOST_OF_A_KIND = 50;
function listWaits({ calls, work }, step, launchers) {
    const transfers = step.work.filter((row) => work.what(row).kind === 'transfer');
    const copies = new Map(transfers.map((row) => [work.id(row), work.what(row).name]));
    const waits = [];
    let copying;
    for (const row of step.calls) {
        if (calls.lane(row) !== step.range.lane && !launchers.has(calls.lane(row)))
            continue;
        const { name, kind } = calls.what(row);
        const [ns, copy = ''] = [calls.end(row) - calls.start(row), copies.get(calls.id(row))];
        if (kind === 'wait' && copying)
            copying.ns += ns;
        else if (kind === 'wait')
            waits.push({ row, name, ns });
        const blocks = kind === 'blocking-copy' || (kind === 'copy' && (0,host_calls/* isPageable */.cI)(copy));
        copying = blocks ? { row, name: (0,host_calls/* isUpload */._)(copy) ? copy : name, ns } : undefined;
        if (copying)
            waits.push(copying);
    }
    return waits;
}
function measureIdling({ calls }, step, waits, busy) {
    const starts = waits.map(({ row }) => Math.max(step.start, calls.start(row)));
    const measure = (start, end) => Math.max(0, end - start) - busy.cover({ start, end });
    const leadNs = measure(step.start, starts[0] ?? step.start);
    return starts.map((start, index) => {
        const next = starts[index + 1];
        return next === undefined ? measure(start, step.end) + leadNs : measure(start, next);
    });
}
function addUp(items) {
    const { operator, source } = (0,statistics/* findLargest */.qz)(items, ({ ns }) => ns) ?? {};
    return { calls: items.length, ns: Math.round((0,statistics/* sumOf */.XN)(items, ({ ns }) => ns)), operator, source };
}
const keepLongest = (amounts) => amounts.sort((a, b) => b.ns - a.ns).slice(0, MOST_OF_A_KIND);
function describeContents(timeline, step, blocked, { shares, busy }) {
    const { calls, work } = timeline;
    const origins = traceOrigins(timeline, step.range, step.calls);
    const callers = new Map(step.calls.map((row) => [calls.id(row), row]));
    const items = step.work.map((row) => {
        const call = callers.get(work.id(row)) ?? -1;
        return { row, what: work.what(row), call, ns: shares[row] ?? 0, ...origins.get(call) };
    });
    const ofKind = (0,statistics/* groupBy */.$z)(items, ({ what }) => what.kind);
    const launches = [...new Set(items.map(({ call }) => call))];
    const graphs = ofKind.get('graph');
    const idling = measureIdling(timeline, step, blocked, busy);
    const waits = blocked.map((wait, index) => ({ ...wait, idleNs: idling[index] ?? 0, ...origins.get(wait.row) }));
    return {
        launches: launches.length,
        graphLaunches: launches.filter((row) => calls.what(row).kind === 'graph').length,
        graphs: graphs && { calls: graphs.length, ns: addUp(graphs).ns },
        transfers: keepLongest([...(0,statistics/* groupBy */.$z)(ofKind.get('transfer') ?? [], ({ what }) => what.name)].map(([name, all]) => ({
            name,
            bytes: (0,statistics/* sumOf */.XN)(all, ({ what }) => what.bytes ?? 0),
            hiddenNs: Math.round((0,statistics/* sumOf */.XN)(all, ({ row, ns }) => work.end(row) - work.start(row) - ns)) || undefined,
            ...addUp(all)
        }))),
        waits: keepLongest([...(0,statistics/* groupBy */.$z)(waits, ({ name, operator }) => `${name} ${operator ?? ''}`).values()].map((all) => ({
            name: all[0]?.name ?? '',
            longestNs: Math.round((0,statistics/* findLargest */.qz)(all, ({ ns }) => ns)?.ns ?? 0),
            idleNs: Math.round((0,statistics/* sumOf */.XN)(all, ({ idleNs }) => idleNs)),
            ...addUp(all)
        }))),
        kernels: [...(0,statistics/* groupBy */.$z)(ofKind.get('kernel') ?? [], ({ what }) => what)].map(([{ name, shape = '' }, all]) => ({
            name,
            shape,
            ...addUp(all)
        }))
    };
}

;// CONCATENATED MODULE: ./src/runs/steps/lengths.ts

const COLD = 1.1;
const STRAYS = 0.05;
const measureLength = ({ start, end }) => end - start;
function countWarmUp(steps) {
    const half = Math.floor(steps.length / 2);
    const [, , usual] = (0,statistics/* findQuartiles */.cj)(steps.slice(half).map(measureLength));
    const firstWarm = steps.findIndex((step) => measureLength(step) <= usual * COLD);
    return Math.min(firstWarm, half);
}
function doShapesVary({ work }, steps) {
    const listShapes = (step) => [...new Set(step.work.map((row) => work.what(row).shape))].sort().join();
    return new Set(steps.map(listShapes)).size > 1;
}
function describeLengths(timeline, steps) {
    const lengths = steps.map((step) => Math.round(measureLength(step))).sort((a, b) => b - a);
    const longestUsual = lengths[Math.ceil(lengths.length * STRAYS)] ?? Infinity;
    return {
        quartilesNs: (0,statistics/* findQuartiles */.cj)(lengths).map(Math.round),
        meanNs: Math.round((0,statistics/* sumOf */.XN)(lengths, (ns) => Math.min(ns, longestUsual)) / lengths.length),
        extremesNs: [Math.min(...lengths), Math.max(...lengths)],
        shapesVary: doShapesVary(timeline, steps) || undefined
    };
}

;// CONCATENATED MODULE: ./src/runs/steps/host-speed.ts



const SHORT_GAP_NS = 1e6;
const TURN_NS = 4e6;
const MOST_STEPS = 9;
function measureStalls(starts, stepNs) {
    const gaps = starts.map((step) => step.slice(1).map((start, index) => start - (step[index] ?? start)));
    const unstalled = (gaps[0] ?? []).map((_, index) => (0,statistics/* findQuartiles */.cj)(gaps.flatMap((step) => step[index] ?? []))[0]);
    const addShort = (step) => (0,statistics/* sumOf */.XN)(unstalled.entries(), ([index, ns]) => (ns < SHORT_GAP_NS ? (step[index] ?? ns) : 0));
    const [unstalledNs, seenNs] = [addShort(unstalled), (0,statistics/* findMedian */.Wg)(gaps.map(addShort))];
    const showsEnough = unstalledNs > 0 && seenNs >= Math.min(TURN_NS, stepNs / 2);
    return showsEnough ? Number((seenNs / unstalledNs).toFixed(2)) : undefined;
}
function measureHostSpeed({ calls }, all, typical) {
    const steps = all.filter(({ work }) => work.length === typical.work.length).slice(-MOST_STEPS);
    const launches = steps.map((step) => step.calls.filter((row) => calls.what(row).kind === 'launch'));
    const starts = launches.map((rows) => rows.map(calls.start));
    return {
        launchCallNs: Math.round((0,statistics/* findMedian */.Wg)(launches.flat().map((row) => calls.end(row) - calls.start(row)))) || undefined,
        stallRatio: steps.length < measurement/* FEWEST_STEPS */.P ? undefined : measureStalls(starts, (0,statistics/* findMedian */.Wg)(steps.map(measureLength)))
    };
}

;// CONCATENATED MODULE: ./src/runs/steps/measure.ts







const MOST_GPUS = 256;
function shareTime({ work }, rows) {
    const shares = new Float64Array(work.count);
    const [computing, background, busy] = [new spans/* Union */.gP(), new spans/* Union */.gP(), new spans/* Union */.gP()];
    for (const union of [computing, background])
        for (const row of rows) {
            if (work.what(row).isBackground !== (union === background))
                continue;
            const fresh = { start: Math.max(work.start(row), union.end), end: work.end(row) };
            shares[row] = Math.max(0, fresh.end - fresh.start) - (union === background ? computing.cover(fresh) : 0);
            union.add(work.start(row), work.end(row));
        }
    for (const row of rows)
        busy.add(work.start(row), work.end(row));
    return { shares, busy };
}
function measureRank(timeline, rows, { steps, launchers }) {
    const gpuTime = shareTime(timeline, rows);
    const warmUp = countWarmUp(steps);
    const counted = steps.slice(warmUp).map((step) => {
        const waits = listWaits(timeline, step, launchers);
        const hostNs = Math.max(0, step.range.end - step.range.start - (0,statistics/* sumOf */.XN)(waits, ({ ns }) => ns));
        return { step, waits, hostNs, ns: measureLength(step), busyNs: gpuTime.busy.cover(step) };
    });
    const lengths = describeLengths(timeline, steps.slice(warmUp));
    const alike = (0,statistics/* groupBy */.$z)(counted, ({ step, waits }) => `${step.work.length} ${waits.length}`).values();
    const usual = (0,statistics/* findLargest */.qz)(alike, ({ length }) => length) ?? [];
    const typical = (0,statistics/* findLargest */.qz)(usual.length > 1 ? usual : counted, ({ ns }) => -Math.abs(ns - lengths.quartilesNs[1]));
    if (!typical)
        return undefined;
    const { kernels, ...contents } = describeContents(timeline, typical.step, typical.waits, gpuTime);
    const median = (measure) => Math.round((0,statistics/* findMedian */.Wg)(counted.map(measure)));
    const timing = {
        range: typical.step.range.what,
        count: steps.length,
        warmUp,
        ...lengths,
        busyNs: median(({ busyNs }) => busyNs),
        idleNs: median(({ ns, busyNs }) => Math.max(0, ns - busyNs)),
        hostNs: median(({ hostNs }) => hostNs),
        ...measureHostSpeed(timeline, steps, typical.step),
        hasStacks: timeline.hasStacks || undefined,
        ...contents
    };
    return { timing, kernels };
}
function measureSteps(timeline, { zeroNs, rank = '' }) {
    const { work, steps, unclosed } = timeline;
    const gpus = (0,statistics/* groupBy */.$z)(steps.count > 0 ? work.select() : [], work.lane);
    const ranks = [];
    let leftOut = 0;
    for (const [gpu, rows] of [...gpus].slice(0, MOST_GPUS)) {
        const found = findSteps(timeline, gpu, rows);
        leftOut = Math.max(leftOut, found.leftOut);
        const [first, last] = [found.steps[0], found.steps.at(-1)];
        if (!first || !last)
            continue;
        const measured = measureRank(timeline, rows, found);
        const during = zeroNs === undefined ? undefined : { start: zeroNs + first.start, end: zeroNs + last.end };
        if (measured)
            ranks.push({ ...measured, place: `${rank} ${gpu.device ?? ''}`, during });
    }
    const ranges = [...(steps.count + unclosed > 0 ? [timeline.range ?? []].flat() : []), ...timeline.listRanges()];
    const transfers = timeline.range === measurement/* WHOLE_RECORDING */.C ? [...timeline.transfers.values()] : undefined;
    return { ranks, ranges, transfers, leftOut: leftOut + unclosed };
}


/***/ }),

/***/ 87635:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   UY: () => (/* binding */ countLeading),
/* harmony export */   aR: () => (/* binding */ Spans),
/* harmony export */   gP: () => (/* binding */ Union)
/* harmony export */ });
/* harmony import */ var _common_statistics_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1174);
/* harmony import */ var _model_limits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(10817);


const FIELDS = 5;
const SAMPLES = 101;
class Numbering {
    values = [];
    numbers = new Map();
    number(value) {
        let number = this.numbers.get(value);
        if (number === undefined)
            this.numbers.set(value, (number = this.values.push(value) - 1));
        return number;
    }
}
class Spans {
    count = 0;
    horizon = -Infinity;
    rows = new Float64Array(_model_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.timelineEvents * FIELDS);
    whats = new Numbering();
    lanes = new Numbering();
    add(what, lane, start, end, id = 0) {
        if (this.count === _model_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.timelineEvents)
            this.forgetEarlierHalf();
        if (end <= this.horizon)
            return;
        const { rows } = this;
        const at = this.count++ * FIELDS;
        rows[at] = start;
        rows[at + 1] = end;
        rows[at + 2] = id;
        rows[at + 3] = this.whats.number(what);
        rows[at + 4] = this.lanes.number(lane);
    }
    start = (row) => this.field(row, 0);
    end = (row) => this.field(row, 1);
    id = (row) => this.field(row, 2);
    what = (row) => this.whats.values[this.field(row, 3)];
    lane = (row) => this.lanes.values[this.field(row, 4)];
    get = (row) => ({
        start: this.start(row),
        end: this.end(row),
        id: this.id(row),
        what: this.what(row),
        lane: this.lane(row)
    });
    select(test = () => true) {
        const rows = [];
        for (let row = 0; row < this.count; row++)
            if (test(row))
                rows.push(row);
        return rows.sort((a, b) => this.start(a) - this.start(b) || this.end(b) - this.end(a));
    }
    field(row, field) {
        return this.rows[row * FIELDS + field] ?? NaN;
    }
    forgetEarlierHalf() {
        const { count, rows } = this;
        this.horizon = (0,_common_statistics_js__WEBPACK_IMPORTED_MODULE_1__/* .findMedian */ .Wg)(Array.from({ length: SAMPLES }, (_, n) => this.end(Math.floor((n * count) / SAMPLES))));
        this.count = 0;
        for (let row = 0; row < count; row++)
            if (this.end(row) > this.horizon)
                rows.copyWithin(this.count++ * FIELDS, row * FIELDS, (row + 1) * FIELDS);
    }
}
function countLeading(items, test) {
    let [low, high] = [0, items.length];
    while (low < high) {
        const middle = (low + high) >>> 1;
        if (test(items[middle]))
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}
class Union {
    starts = [];
    ends = [];
    add(start, end) {
        if (start <= this.end)
            this.ends[this.ends.length - 1] = Math.max(this.end, end);
        else {
            this.starts.push(start);
            this.ends.push(end);
        }
    }
    get end() {
        return this.ends.at(-1) ?? -Infinity;
    }
    cover({ start, end }) {
        let covered = 0;
        if (end <= start)
            return covered;
        for (let at = countLeading(this.ends, (it) => it <= start); (this.starts[at] ?? Infinity) < end; at++)
            covered += Math.min(end, this.ends[at] ?? end) - Math.max(start, this.starts[at] ?? start);
        return covered;
    }
}


/***/ }),

/***/ 2563:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ Timeline)
/* harmony export */ });
/* harmony import */ var _common_launches_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(66694);
/* harmony import */ var _common_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62450);
/* harmony import */ var _knowledge_host_calls_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(15352);
/* harmony import */ var _knowledge_kernel_kinds_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(88393);
/* harmony import */ var _model_limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(10817);
/* harmony import */ var _spans_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(87635);






const GRAPH = { kind: 'graph', name: '', isBackground: false };
const PYTORCH_STEP = 'ProfilerStep';
const IDS_IN_A_PROCESS = 2 ** 32;
const MOST_RANGES_LISTED = 20;
function dropNumber(name) {
    const [number = ''] = /[\s#_:.=/[(-]*\d+[\])]?$/.exec(name.slice(-40)) ?? [];
    return name.slice(0, name.length - number.length) || name;
}
class Cache extends Map {
    find(key, make) {
        let value = this.get(key);
        if (value === undefined && this.size < 2 * _model_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.kernelNames)
            this.set(key, (value = make()));
        return value;
    }
}
class Timeline {
    range;
    work = new _spans_js__WEBPACK_IMPORTED_MODULE_2__/* .Spans */ .aR();
    calls = new _spans_js__WEBPACK_IMPORTED_MODULE_2__/* .Spans */ .aR();
    steps = new _spans_js__WEBPACK_IMPORTED_MODULE_2__/* .Spans */ .aR();
    operators = new _spans_js__WEBPACK_IMPORTED_MODULE_2__/* .Spans */ .aR();
    functions = new _spans_js__WEBPACK_IMPORTED_MODULE_2__/* .Spans */ .aR();
    transfers = new Cache();
    mistimed = new Set();
    hasStacks = false;
    unclosed = 0;
    threads = new Cache();
    gpus = new Cache();
    kindsOfWork = new Cache();
    hostCalls = new Cache();
    labels = new Cache();
    sources = new Cache();
    otherLane = { process: -1 };
    constructor(range) {
        this.range = range;
    }
    findThread(process, id) {
        return this.threads.find(`${process} ${id}`, () => ({ process })) ?? this.otherLane;
    }
    findGpu(process, device) {
        return this.gpus.find(`${process} ${device}`, () => ({ process, device })) ?? this.otherLane;
    }
    addKernel({ kernel: { name }, shape }, gpu, time, id) {
        const make = () => ({ kind: 'kernel', name, shape: (0,_common_launches_js__WEBPACK_IMPORTED_MODULE_3__/* .identifyShape */ .aV)(shape), isBackground: (0,_knowledge_kernel_kinds_js__WEBPACK_IMPORTED_MODULE_4__/* .isCollective */ .$d)(name) });
        this.addWork(this.kindsOfWork.find(shape, make), gpu, time, id);
    }
    addTransfer(name, size, gpu, time, id) {
        const bytes = size > 0 && size < Infinity ? Number(size.toPrecision(3)) : 0;
        const make = () => ({ kind: 'transfer', name: (0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(name), bytes, isBackground: true });
        if (!this.addWork(this.kindsOfWork.find(`${bytes} ${name}`, make), gpu, time, id))
            return;
        const all = this.transfers.find(name, () => ({ name: (0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(name), calls: 0, ns: 0, bytes: 0 }));
        if (all)
            Object.assign(all, { calls: all.calls + 1, ns: all.ns + time.end - time.start, bytes: all.bytes + bytes });
    }
    addGraph(gpu, time, id) {
        this.addWork(GRAPH, gpu, time, id);
    }
    addCall(name, thread, { start, end }, id, kind) {
        const make = () => ({
            name: (0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(name.replace(/_(?:pt[sd][sz]|v\d).*/, '')),
            kind: (0,_knowledge_host_calls_js__WEBPACK_IMPORTED_MODULE_5__/* .classifyCall */ .ni)(name) ?? kind
        });
        const call = this.hostCalls.find(name, make);
        if (call?.kind && (0,_common_launches_js__WEBPACK_IMPORTED_MODULE_3__/* .isDuration */ .n$)(end - start))
            this.calls.add(call, thread, start, end, thread.process * IDS_IN_A_PROCESS + id);
    }
    addRange(name, role, thread, { start, end }) {
        const kept = this.labels.find(name, () => this.makeLabel(name, role));
        const label = kept ?? this.makeLabel(name, role);
        if (!(0,_common_launches_js__WEBPACK_IMPORTED_MODULE_3__/* .isDuration */ .n$)(end - start))
            this.unclosed += Number(label.isStep);
        else if (label.isStep)
            this.steps.add(this.range ?? label.name, thread, start, end);
        else if (kept) {
            kept.ns += end - start;
            this.operators.add(kept, thread, start, end);
        }
    }
    addFunction(file, line, thread, { start, end }) {
        const source = this.sources.find(`${line} ${file}`, () => ({ file: (0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(file), line }));
        if (source && (0,_common_launches_js__WEBPACK_IMPORTED_MODULE_3__/* .isDuration */ .n$)(end - start))
            this.functions.add(source, thread, start, end);
    }
    listRanges() {
        const totals = new Map();
        for (const { name, role, ns } of this.labels.values())
            if (role !== 'operator' && ns > 0)
                totals.set(name, (totals.get(name) ?? 0) + ns);
        return [...totals]
            .sort((a, b) => b[1] - a[1])
            .slice(0, MOST_RANGES_LISTED)
            .map(([name]) => name);
    }
    makeLabel(written, role) {
        const name = role === 'operator' ? written : dropNumber(written);
        const isStep = this.range === undefined ? role === 'marker' || name === PYTORCH_STEP : [written, name].includes(this.range);
        return { name: (0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(name.replace('autograd::engine::evaluate_function: ', '')), role, isStep, ns: 0 };
    }
    addWork(work, gpu, { start, end }, id) {
        const key = gpu.process * IDS_IN_A_PROCESS + id;
        const isTimed = work !== undefined && (0,_common_launches_js__WEBPACK_IMPORTED_MODULE_3__/* .isDuration */ .n$)(end - start);
        if (isTimed)
            this.work.add(work, gpu, start, end, key);
        else if (this.mistimed.size < _model_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.timelineEvents)
            this.mistimed.add(key);
        return isTimed;
    }
}


/***/ }),

/***/ 24794:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Transcript: () => (/* binding */ Transcript),
/* harmony export */   readText: () => (/* binding */ readText)
/* harmony export */ });
/* harmony import */ var _dialects_last_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(61027);
/* harmony import */ var _common_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(62450);
/* harmony import */ var _scan_records_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(66035);
/* harmony import */ var _reader_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(31925);
/* harmony import */ var _splitter_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(92527);





const LAST_LINES = 12;
class Transcript {
    vocabulary;
    splitter;
    lastWords = [];
    constructor(vocabulary, expectedKernels = []) {
        this.vocabulary = vocabulary;
        this.splitter = new _splitter_js__WEBPACK_IMPORTED_MODULE_4__/* .RunSplitter */ .V(expectedKernels);
    }
    stream(source) {
        const reader = new _reader_js__WEBPACK_IMPORTED_MODULE_3__/* .Reader */ .m(source, this.vocabulary, this.splitter);
        const scanner = this.vocabulary.scanner(reader);
        const lastLines = (most = Infinity) => scanner
            .tail()
            .slice(-most)
            .map(({ text, line }) => ({ source, line, text: (0,_scan_records_js__WEBPACK_IMPORTED_MODULE_2__/* .readPlain */ .rM)(text.trimEnd().split('\r').at(-1) ?? '').trim() }))
            .filter(({ text }) => text !== '' && (0,_common_text_js__WEBPACK_IMPORTED_MODULE_1__/* .quotable */ .E7)(text));
        return {
            push: (chunk) => {
                scanner.push(chunk);
            },
            end: () => {
                scanner.end();
                this.lastWords.push(...(0,_dialects_last_words_js__WEBPACK_IMPORTED_MODULE_0__/* .readLastWords */ .U)(lastLines(LAST_LINES).filter(({ line = 0 }) => line > reader.lastUnderstood)));
                return lastLines;
            }
        };
    }
    muteFailures(sources) {
        this.splitter.muted = sources;
    }
    listAnnouncedLogs() {
        return [...this.splitter.announcedLogs];
    }
    finish(source) {
        const runs = this.splitter.finish(source);
        return runs.map((run) => (run === runs.at(-1) ? { ...run, lastWords: this.lastWords } : run));
    }
}
function readText(source, text, vocabulary) {
    const transcript = new Transcript(vocabulary);
    const stream = transcript.stream(source);
    stream.push(Buffer.from(text));
    stream.end();
    return transcript.finish(source);
}


/***/ })

};
;