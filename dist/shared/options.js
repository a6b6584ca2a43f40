"use strict";
exports.id = "options";
exports.ids = ["options"];
exports.modules = {

/***/ 41829:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   parseRules: () => (/* binding */ parseRules)
/* harmony export */ });
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38815);
/* harmony import */ var _causes_catalog_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(20682);
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(71922);
/* harmony import */ var _common_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(62450);
/* harmony import */ var _common_type_id_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(62319);
/* harmony import */ var _model_limits_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(10817);
/* harmony import */ var _model_report_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(55235);







const KEYS = ['type', 'contains', 'title', 'fix', 'severity'];
const SHORTEST_TEXT = 3;
class RuleReader {
    name;
    document;
    lines;
    constructor(name, document, lines) {
        this.name = name;
        this.document = document;
        this.lines = lines;
    }
    mistake(at, message) {
        const offset = typeof at === 'number' ? at : (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isNode */ .Ll)(at) ? (at.range?.[0] ?? 0) : 0;
        return new _common_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .InputError */ .dz(`${this.name}:${this.lines.linePos(offset).line}: ${message}`);
    }
    rules(source) {
        const { contents, errors } = this.document;
        const [error] = errors;
        if (error) {
            const [at] = error.pos;
            const line = source.slice(source.lastIndexOf('\n', at) + 1);
            if (error.code === 'TAB_AS_INDENT' || /^[ -]*\t/.test(line))
                throw this.mistake(at, 'This line is indented with a tab. YAML takes only spaces there.');
            if (/^.*\u00a0/.test(line))
                throw this.mistake(at, 'This line holds a no-break space, as text copied from a web page may. Use a plain one.');
            throw this.mistake(at, `Not valid YAML: ${error.message}.`);
        }
        if (contents === null || ((0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isScalar */ .jn)(contents) && contents.value === ''))
            return [];
        if (!(0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isSeq */ .oP)(contents))
            throw this.mistake(contents, 'The file must be a list of rules, each starting with `- type:`.');
        return contents.items.map((item) => this.rule(item));
    }
    rule(item) {
        const node = this.resolved(item);
        if (!(0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isMap */ .jh)(node))
            throw this.mistake(item, 'A rule is a mapping with `type`, `contains`, `title` and `fix`.');
        for (const { key } of node.items) {
            if (!KEYS.includes(String(key)))
                throw this.mistake(key, `Unknown key ${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)(String(key))}; the keys are ${KEYS.join(', ')}.`);
        }
        const field = (key) => this.resolved(node.get(key, true));
        const optional = (key) => node.has(key) ? this.text(field(key), key).replace(/\s+/g, ' ') : undefined;
        const required = (key, why = '') => {
            const value = optional(key);
            if (value === undefined)
                throw this.mistake(node, `The rule needs \`${key}\`${why}.`);
            return value;
        };
        const type = required('type').toLowerCase();
        if (!(0,_common_type_id_js__WEBPACK_IMPORTED_MODULE_5__/* .isTypeId */ .c)(type))
            throw this.mistake(field('type'), '`type` takes up to 64 letters, digits and hyphens, and starts with a letter.');
        if (!(0,_causes_catalog_js__WEBPACK_IMPORTED_MODULE_1__/* .findCause */ .l)(type) && !node.has('contains'))
            required('contains', `, since ${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)(type)} is not a built-in type`);
        const contains = node.has('contains') ? this.texts(field('contains')) : [];
        const idle = contains.length === 0 && ['title', 'severity'].find((key) => node.has(key));
        if (idle)
            throw this.mistake(field(idle), `\`${idle}\` has no effect without \`contains\`.`);
        const severity = _model_report_js__WEBPACK_IMPORTED_MODULE_6__/* .SEVERITIES */ .oC.find((it) => it === optional('severity')?.toLowerCase());
        if (node.has('severity') && !severity)
            throw this.mistake(field('severity'), `\`severity\` is ${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)(optional('severity') ?? '')}; choose from ${_model_report_js__WEBPACK_IMPORTED_MODULE_6__/* .SEVERITIES */ .oC.join(', ')}.`);
        return {
            type,
            contains,
            severity,
            title: (0,_causes_catalog_js__WEBPACK_IMPORTED_MODULE_1__/* .findCause */ .l)(type) ? optional('title') : required('title'),
            fix: required('fix')
        };
    }
    resolved(node) {
        return (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isAlias */ .Vj)(node) ? node.resolve(this.document) : node;
    }
    text(node, key) {
        const value = (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isScalar */ .jn)(node) && typeof node.value === 'string' ? node.value.trim() : '';
        if (value === '')
            throw this.mistake(node, `\`${key}\` must be text. Quote it if it holds \`: \` or \`#\`.`);
        if (value.length > _model_limits_js__WEBPACK_IMPORTED_MODULE_4__/* .LIMITS */ .b.quotedCharacters)
            throw this.mistake(node, `\`${key}\` is over the limit of ${_model_limits_js__WEBPACK_IMPORTED_MODULE_4__/* .LIMITS */ .b.quotedCharacters} characters.`);
        return value;
    }
    texts(node) {
        const items = (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isSeq */ .oP)(node) && node.items.length > 0 ? node.items : [node];
        return items.map((item) => {
            const text = this.text(this.resolved(item), 'contains');
            if (text.length < SHORTEST_TEXT || /[\r\n]/.test(text))
                throw this.mistake(item, `Each \`contains\` is one line of ${SHORTEST_TEXT} characters or more.`);
            return text;
        });
    }
}
function parseRules(name, source) {
    const lines = new yaml__WEBPACK_IMPORTED_MODULE_0__/* .LineCounter */ .HN();
    const text = source.replace(/^\ufeff/, '').replace(/\r\n?/g, '\n');
    const documents = (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .parseAllDocuments */ .hR)(text, { lineCounter: lines, schema: 'failsafe', prettyErrors: false });
    const rules = documents.flatMap((document) => new RuleReader(name, document, lines).rules(text));
    if (rules.flatMap(({ contains }) => contains).length > _model_limits_js__WEBPACK_IMPORTED_MODULE_4__/* .LIMITS */ .b.ruleTexts)
        throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .InputError */ .dz(`${name}:1: The rules hold more than the limit of ${_model_limits_js__WEBPACK_IMPORTED_MODULE_4__/* .LIMITS */ .b.ruleTexts} texts.`);
    return rules;
}


/***/ }),

/***/ 9231:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  T: () => (/* binding */ notOurs),
  k: () => (/* binding */ readStoredReport)
});

// EXTERNAL MODULE: ./node_modules/zod/v4/mini/schemas.js + 5 modules
var schemas = __webpack_require__(28395);
// EXTERNAL MODULE: ./src/common/errors.ts
var errors = __webpack_require__(71922);
// EXTERNAL MODULE: ./src/common/facts.ts
var common_facts = __webpack_require__(13778);
// EXTERNAL MODULE: ./src/common/text.ts
var common_text = __webpack_require__(62450);
// EXTERNAL MODULE: ./src/knowledge/ncu-clocks.ts
var ncu_clocks = __webpack_require__(50348);
// EXTERNAL MODULE: ./src/model/tools.ts
var tools = __webpack_require__(78962);
// EXTERNAL MODULE: ./node_modules/zod/v4/core/api.js + 1 modules
var api = __webpack_require__(73305);
;// CONCATENATED MODULE: ./src/options/stored-timings.ts


const stored_timings_text = schemas/* pipe */.FsL(schemas/* string */.YjP(), schemas/* transform */.pdi(common_text/* quote */.hD));
const amount = schemas/* number */.aig().check(api/* _nonnegative */.UI());
const calls = schemas/* number */.aig().check(api/* _positive */.NC());
const quartiles = schemas/* tuple */.PVZ([amount, amount, amount]);
const AMOUNT = { calls, ns: amount };
const ORIGIN = { operator: schemas/* optional */.lqM(stored_timings_text), source: schemas/* optional */.lqM(schemas/* object */.Ikc({ file: stored_timings_text, line: amount })) };
const TRANSFERS = schemas/* array */.YOg(schemas/* object */.Ikc({ name: stored_timings_text, bytes: amount, hiddenNs: schemas/* optional */.lqM(amount), ...AMOUNT, ...ORIGIN }));
const SHAPE = schemas/* object */.Ikc({
    grid: schemas/* optional */.lqM(stored_timings_text),
    block: schemas/* optional */.lqM(stored_timings_text),
    registers: schemas/* optional */.lqM(amount),
    sharedBytes: schemas/* optional */.lqM(amount),
    localBytes: schemas/* optional */.lqM(amount),
    occupancy: schemas/* optional */.lqM(amount),
    calls,
    meanNs: amount,
    quartilesNs: quartiles,
    inStep: schemas/* optional */.lqM(schemas/* object */.Ikc(AMOUNT))
});
const KERNEL = schemas/* object */.Ikc({
    name: stored_timings_text,
    calls,
    meanNs: amount,
    deviationNs: schemas/* optional */.lqM(amount),
    metrics: schemas/* optional */.lqM(schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* number */.aig())),
    advice: schemas/* optional */.lqM(schemas/* array */.YOg(schemas/* object */.Ikc({ title: stored_timings_text, text: schemas/* optional */.lqM(stored_timings_text), speedUp: schemas/* optional */.lqM(schemas/* number */.aig()) }))),
    ...ORIGIN,
    shapes: schemas/* optional */.lqM(schemas/* array */.YOg(SHAPE))
});
const STEP = schemas/* object */.Ikc({
    range: stored_timings_text,
    count: calls,
    warmUp: amount,
    quartilesNs: quartiles,
    meanNs: schemas/* optional */.lqM(amount),
    extremesNs: schemas/* optional */.lqM(schemas/* tuple */.PVZ([amount, amount])),
    shapesVary: schemas/* optional */.lqM(schemas/* boolean */.zMY()),
    busyNs: amount,
    idleNs: amount,
    hostNs: amount,
    launchCallNs: schemas/* optional */.lqM(amount),
    stallRatio: schemas/* optional */.lqM(amount),
    hasStacks: schemas/* optional */.lqM(schemas/* boolean */.zMY()),
    slowestOf: schemas/* optional */.lqM(calls),
    launches: amount,
    graphLaunches: amount,
    graphs: schemas/* optional */.lqM(schemas/* object */.Ikc(AMOUNT)),
    transfers: TRANSFERS,
    waits: schemas/* array */.YOg(schemas/* object */.Ikc({ name: stored_timings_text, ...AMOUNT, longestNs: schemas/* optional */.lqM(amount), idleNs: schemas/* optional */.lqM(amount), ...ORIGIN }))
});
const TIMING_SET = schemas/* object */.Ikc({
    tool: schemas/* optional */.lqM(schemas/* string */.YjP()),
    gpu: schemas/* optional */.lqM(stored_timings_text),
    computeCapability: schemas/* optional */.lqM(stored_timings_text),
    clocksLocked: schemas/* optional */.lqM(schemas/* boolean */.zMY()),
    clock: schemas/* optional */.lqM(stored_timings_text),
    isPartial: schemas/* optional */.lqM(schemas/* boolean */.zMY()),
    recordings: schemas/* optional */.lqM(calls),
    areAlike: schemas/* optional */.lqM(schemas/* boolean */.zMY()),
    graphNs: schemas/* optional */.lqM(amount),
    transfers: schemas/* optional */.lqM(TRANSFERS),
    step: schemas/* optional */.lqM(STEP),
    unmeasured: schemas/* optional */.lqM(calls),
    ranges: schemas/* optional */.lqM(schemas/* array */.YOg(stored_timings_text)),
    kernels: schemas/* array */.YOg(KERNEL)
});

;// CONCATENATED MODULE: ./src/options/stored-report.ts







const RELEASED_KERNELS = 20;
const notOurs = (name, why) => new errors/* InputError */.dz(`The baseline ${(0,common_text/* code */.aY)(name)} is not a JSON report of nvprof-diagnose: ${why}. Give the file that \`report-path\` names, a profiler's report, or a log with kernel times in it.`);
const findings = schemas/* optional */.lqM(schemas/* array */.YOg(schemas/* object */.Ikc({ type: schemas/* string */.YjP(), subject: schemas/* optional */.lqM(schemas/* string */.YjP()) })));
const STORED = schemas/* object */.Ikc({
    schemaVersion: schemas/* literal */.euz(1),
    runs: schemas/* array */.YOg(schemas/* object */.Ikc({ tool: schemas/* string */.YjP() })),
    facts: schemas/* array */.YOg(schemas/* object */.Ikc({ name: schemas/* string */.YjP(), value: stored_timings_text })),
    findings,
    ignored: findings,
    kernels: schemas/* array */.YOg(schemas/* object */.Ikc({ name: stored_timings_text, calls: calls, totalNs: amount })),
    timings: schemas/* optional */.lqM(schemas/* array */.YOg(TIMING_SET))
});
const findTool = (name) => tools/* TOOLS */.It.find((tool) => tool === name);
function listTimings({ runs, kernels, timings }, facts) {
    const clock = (0,ncu_clocks/* findLockedClock */.a)(undefined, facts['ncu-version']);
    if (timings)
        return timings.map((set) => ({
            ...set,
            tool: findTool(set.tool),
            clock: set.clock ?? (set.clocksLocked ? clock : undefined)
        }));
    const [tool, other] = runs.map((run) => findTool(run.tool)).filter((it) => it !== 'compute-sanitizer');
    const set = {
        tool,
        gpu: facts.gpu,
        computeCapability: facts['compute-capability'],
        isPartial: kernels.length >= RELEASED_KERNELS,
        kernels: kernels.map(({ name, calls, totalNs }) => ({ name, calls, meanNs: totalNs / calls }))
    };
    return kernels.length > 0 && !other ? [set] : [];
}
function readStoredReport(json, name) {
    const { data: stored, error } = STORED.safeParse(json);
    if (!stored)
        throw notOurs(name, `${(0,common_text/* code */.aY)(error.issues[0]?.path.join('.') || 'schemaVersion')} is missing or wrong`);
    const facts = (0,common_facts/* indexFacts */.qj)(stored.facts);
    return {
        facts,
        findings: [...(stored.findings ?? []), ...(stored.ignored ?? [])],
        timings: listTimings(stored, facts)
    };
}


/***/ })

};
;