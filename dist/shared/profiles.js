"use strict";
exports.id = "profiles";
exports.ids = ["profiles"];
exports.modules = {

/***/ 72276:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ ByteReader)
/* harmony export */ });
/* harmony import */ var _model_limits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(10817);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(52859);


class ByteReader {
    chunks;
    rest = Buffer.alloc(0);
    joined = Buffer.alloc(0);
    constructor(bytes) {
        this.chunks = bytes[Symbol.asyncIterator]();
    }
    async isAtEnd() {
        while (this.rest.length === 0) {
            const next = await this.chunks.next();
            if (next.done)
                return true;
            this.rest = next.value;
        }
        return false;
    }
    async take(size) {
        if (size > _model_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.reportPartBytes) {
            await this.skip(size);
            throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .Unread */ .I(`one of its parts is over the limit of ${_model_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.reportPartBytes} bytes`);
        }
        if (size <= this.rest.length)
            return this.advance(size);
        if (this.joined.length < size)
            this.joined = Buffer.allocUnsafeSlow(size);
        let filled = 0;
        await this.pass(size, (piece) => (filled += piece.copy(this.joined, filled)));
        return this.joined.subarray(0, size);
    }
    skip(size) {
        return this.pass(size, () => undefined);
    }
    async takeLength() {
        return (await this.take(4)).readUInt32LE();
    }
    async pass(size, use) {
        for (let left = size; left > 0;) {
            if (await this.isAtEnd())
                throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .Damaged */ .W('it is cut off');
            const piece = this.advance(left);
            use(piece);
            left -= piece.length;
        }
    }
    advance(most) {
        const piece = this.rest.subarray(0, most);
        this.rest = this.rest.subarray(piece.length);
        return piece;
    }
}


/***/ }),

/***/ 4679:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   readCtestMemcheck: () => (/* binding */ readCtestMemcheck)
/* harmony export */ });
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38522);
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_zlib__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(71922);
/* harmony import */ var _common_signals_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(59720);
/* harmony import */ var _dialects_vocabulary_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(56020);
/* harmony import */ var _model_limits_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(10817);
/* harmony import */ var _runs_transcript_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(24794);
/* harmony import */ var _xml_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(79379);







function unpackLog({ text, attributes }) {
    if (attributes.encoding !== 'base64')
        return text;
    const bytes = Buffer.from(text, 'base64');
    return ((0,_common_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .attempt */ .CD)(() => (attributes.compression ? (0,node_zlib__WEBPACK_IMPORTED_MODULE_0__.unzipSync)(bytes, { maxOutputLength: _model_limits_js__WEBPACK_IMPORTED_MODULE_4__/* .LIMITS */ .b.reportPartBytes }) : bytes).toString()) ?? '');
}
async function readCtestMemcheck({ bytes }, profile) {
    const vocabulary = new _dialects_vocabulary_js__WEBPACK_IMPORTED_MODULE_3__.Vocabulary();
    let test = { name: '', log: '', defects: [] };
    await (0,_xml_js__WEBPACK_IMPORTED_MODULE_6__/* .readElements */ .c)(bytes, (element) => {
        const { path, text, attributes } = element;
        if (path === 'DynamicAnalysis/Test/Name')
            test.name = text;
        if (path === 'DynamicAnalysis/Test/Log')
            test.log = unpackLog(element).replace(/^<b>.*?<\/b> /gm, '');
        if (path === 'DynamicAnalysis/Test/Results/Defect' && test.defects.length < _model_limits_js__WEBPACK_IMPORTED_MODULE_4__/* .LIMITS */ .b.findings)
            test.defects.push(attributes.type ?? '');
        if (path !== 'DynamicAnalysis/Test')
            return;
        const logged = test.defects.length > 0 ? (0,_runs_transcript_js__WEBPACK_IMPORTED_MODULE_5__.readText)(profile.name, test.log, vocabulary).flatMap(({ signals }) => signals) : [];
        const failures = logged.filter(({ kind }) => (0,_common_signals_js__WEBPACK_IMPORTED_MODULE_2__/* .findGroup */ .$B)(kind) !== 'context');
        for (const { kind, evidence, ...details } of failures)
            profile.add(kind, `${test.name}: ${evidence.text}`, { ...details, detail: undefined });
        if (failures.length === 0)
            for (const defect of test.defects)
                profile.add('unknown-error', `${test.name}: ${defect}`);
        test = { name: '', log: '', defects: [] };
    });
    if (profile.signals.length === 0)
        profile.add('data-collected', 'holds no defect');
}


/***/ }),

/***/ 46525:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ withDatabase)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_sqlite3_wasm__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(61183);
/* harmony import */ var node_sqlite3_wasm__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_sqlite3_wasm__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(52859);



function withDatabase(path, work) {
    let connection;
    try {
        const open = (connection = new (node_sqlite3_wasm__WEBPACK_IMPORTED_MODULE_1___default().Database)(path, { readOnly: true }));
        open.exec('PRAGMA locking_mode = EXCLUSIVE');
        const tables = new Set(open.all("SELECT name FROM sqlite_master WHERE type = 'table'").map(({ name }) => name));
        if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path).size % Number(open.get('PRAGMA page_size')?.page_size) !== 0)
            throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .Damaged */ .W('it is cut off');
        const has = (table) => tables.has(table);
        function* select(needed, query, values) {
            if (!needed.every(has))
                return;
            const statement = open.prepare(query);
            try {
                yield* statement.iterate(values);
            }
            finally {
                statement.finalize();
            }
        }
        const hasRows = (table) => [...select([table], `SELECT 1 FROM ${table} LIMIT 1`)].length > 0;
        return work({ has, hasRows, select });
    }
    catch (error) {
        if (!(error instanceof (node_sqlite3_wasm__WEBPACK_IMPORTED_MODULE_1___default().SQLite3Error)))
            throw error;
        if (error.message.startsWith('no such column'))
            throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .Unread */ .I('its tables are of a version that is not known');
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .Damaged */ .W('SQLite finds it cut off or corrupt');
    }
    finally {
        connection?.close();
    }
}


/***/ }),

/***/ 98848:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   listMetricsOptions: () => (/* binding */ listMetricsOptions)
/* harmony export */ });
/* harmony import */ var _command_parse_read_options_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(79426);

const MOST_WORDS = 2000;
const FREE_TEXT = ['--nvtx-include', '--nvtx-exclude', '--kernel-name', '--kernel-id'];
const asWord = (text) => ({ start: 0, end: text.length, text, value: text, literal: true });
const isMetricsFlag = (flag) => flag.startsWith('--me') && '--metrics'.startsWith(flag);
function listValues(words) {
    const { options, program } = (0,_command_parse_read_options_js__WEBPACK_IMPORTED_MODULE_0__/* .readOptions */ .Tt)('ncu', words);
    const values = options.flatMap(({ flag, value }) => (value && isMetricsFlag(flag) ? value.value : []));
    const next = program.findIndex(({ text }) => text.startsWith('-'));
    if (next < 0 || !FREE_TEXT.includes(options.at(-1)?.flag ?? ''))
        return values;
    const later = listValues(program.slice(next)).flatMap((list) => list.split(','));
    return [...values, ...later.filter((name) => name.includes('__'))];
}
function listMetricsOptions(command) {
    const [, args = ''] = /(?:^|[\\/])(?:ncu|nv-nsight-cu-cli)[\w.]*"? +(.*)/.exec(command) ?? [];
    return listValues(args.split(/ +/, MOST_WORDS).map(asWord));
}


/***/ }),

/***/ 48584:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  readPackedNcu: () => (/* binding */ readPackedNcu)
});

// EXTERNAL MODULE: ./src/sources/decode.ts + 1 modules
var decode = __webpack_require__(76402);
// EXTERNAL MODULE: ./src/profiles/errors.ts
var errors = __webpack_require__(52859);
// EXTERNAL MODULE: ./src/profiles/ncu.ts + 2 modules
var ncu = __webpack_require__(8520);
// EXTERNAL MODULE: ./node_modules/fzstd/esm/index.mjs
var esm = __webpack_require__(68339);
// EXTERNAL MODULE: ./src/model/limits.ts
var limits = __webpack_require__(10817);
// EXTERNAL MODULE: ./src/profiles/byte-reader.ts
var byte_reader = __webpack_require__(72276);
;// CONCATENATED MODULE: ./src/profiles/zstd.ts




const FRAME = 0xfd2fb528;
const SKIPPABLE_FRAMES = 0x184d2a5;
const LARGEST_BLOCK = 128 * 1024;
const LARGEST_VALID_WINDOW = 128 * 1024 ** 2;
const MOVES = { free: 4 * 1024 ** 3, perByte: 1024 };
const invalid = () => new errors/* Damaged */.W('its compressed data is cut off or not valid');
async function readFrameHeader(file) {
    const flags = (await file.take(1)).readUInt8();
    const isOneSegment = (flags & 0x20) !== 0;
    const sizeBytes = [Number(isOneSegment), 2, 4, 8][flags >> 6] ?? 0;
    const rest = await file.take(Number(!isOneSegment) + ([0, 1, 2, 4][flags & 3] ?? 0) + sizeBytes);
    const size = rest.subarray(rest.length - sizeBytes).reduceRight((sum, byte) => sum * 256 + byte, 0);
    const first = rest.readUInt8();
    const window = isOneSegment ? size + (sizeBytes === 2 ? 256 : 0) : 2 ** (10 + (first >> 3)) * (1 + (first & 7) / 8);
    if (window > LARGEST_VALID_WINDOW)
        throw invalid();
    if (window > limits/* LIMITS */.b.zstdWindowBytes)
        throw new errors/* Unread */.I('it is packed with too large a window. Unpack it with zstd');
    const header = Buffer.concat([Buffer.alloc(4), Buffer.of(flags), rest]);
    header.writeUInt32LE(FRAME);
    return { header, window, checksumBytes: flags & 4 };
}
async function* unpackFrame(file, account) {
    const { header, window, checksumBytes } = await readFrameHeader(file);
    const pieces = [];
    const zstd = new esm/* Decompress */.YM((piece) => pieces.push(Buffer.from(piece)));
    for (let [before, isLast] = [header, false]; !isLast; before = Buffer.alloc(0)) {
        const start = Buffer.from(await file.take(3));
        const fields = start.readUIntLE(0, 3);
        if (fields >> 3 > LARGEST_BLOCK)
            throw invalid();
        isLast = (fields & 1) === 1;
        const isOneByteRepeated = (fields & 6) === 2;
        const block = Uint8Array.from(Buffer.concat([before, start, await file.take(isOneByteRepeated ? 1 : fields >> 3)]));
        try {
            zstd.push(block, isLast);
        }
        catch {
            throw invalid();
        }
        const unpacked = Buffer.concat(pieces.splice(0));
        account(unpacked.length, window);
        yield unpacked;
    }
    await file.skip(checksumBytes);
}
async function* unpackZstd(packed) {
    const file = new byte_reader/* ByteReader */.k(packed);
    let [size, moved] = [0, 0];
    const account = (bytes, window) => {
        size += bytes;
        moved += Math.max(window, LARGEST_BLOCK);
        if (size > limits/* LIMITS */.b.decompressedBytes)
            throw new errors/* Damaged */.W(`it unpacks to more than ${limits/* LIMITS */.b.decompressedBytes} bytes`);
        if (moved > MOVES.free + size * MOVES.perByte)
            throw new errors/* Unread */.I('it is packed in too many small blocks. Unpack it with zstd');
    };
    while (!(await file.isAtEnd())) {
        const magic = await file.takeLength();
        if (magic === FRAME)
            yield* unpackFrame(file, account);
        else if (magic >>> 4 === SKIPPABLE_FRAMES)
            await file.skip(await file.takeLength());
        else
            throw invalid();
    }
}

;// CONCATENATED MODULE: ./src/profiles/ncu-packed.ts




async function readPackedNcu({ isNamedSo, bytes }, profile) {
    const start = await (0,decode/* peek */.se)(unpackZstd(bytes), 4).catch((error) => {
        if (isNamedSo)
            throw error;
    });
    if (start?.[0].toString('latin1') !== 'NVR\0') {
        if (isNamedSo)
            throw new errors/* Damaged */.W('what it unpacks to is no report');
        return false;
    }
    await (0,ncu.readNcu)({ bytes: start[1] }, profile);
    return true;
}


/***/ }),

/***/ 8520:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  readNcu: () => (/* binding */ readNcu)
});

// EXTERNAL MODULE: ./src/common/facts.ts
var facts = __webpack_require__(13778);
// EXTERNAL MODULE: ./src/common/launches.ts
var launches = __webpack_require__(66694);
// EXTERNAL MODULE: ./src/common/quoting.ts
var quoting = __webpack_require__(59034);
// EXTERNAL MODULE: ./src/common/statistics.ts
var statistics = __webpack_require__(1174);
// EXTERNAL MODULE: ./src/common/text.ts
var common_text = __webpack_require__(62450);
// EXTERNAL MODULE: ./src/knowledge/key-metrics.ts
var key_metrics = __webpack_require__(69703);
// EXTERNAL MODULE: ./src/knowledge/ncu-clocks.ts
var ncu_clocks = __webpack_require__(50348);
// EXTERNAL MODULE: ./src/profiles/byte-reader.ts
var byte_reader = __webpack_require__(72276);
// EXTERNAL MODULE: ./src/profiles/errors.ts
var errors = __webpack_require__(52859);
// EXTERNAL MODULE: ./node_modules/pbf/index.js
var node_modules_pbf = __webpack_require__(70493);
;// CONCATENATED MODULE: ./src/profiles/ncu-messages.ts


const MOST_IN_A_MESSAGE = 200_000;
const LONGEST_TEXT = 64 * 1024;
const LONGEST_METRIC_NAME = 200;
const nested = (pbf, fields, message) => pbf.readMessage((tag, it) => {
    checkPosition(pbf);
    fields[tag]?.(it, pbf);
}, message);
function checkPosition(pbf) {
    if (pbf.pos > pbf.length)
        throw new Error('past the end');
}
function readText(pbf, longest = LONGEST_TEXT) {
    const bytes = pbf.readBytes();
    return Buffer.from(bytes.buffer, bytes.byteOffset, Math.min(bytes.length, longest)).toString();
}
function append(list, item) {
    if (list.push(item) > MOST_IN_A_MESSAGE)
        throw new Error('too many');
}
function parse(bytes, fields, message) {
    try {
        const pbf = new node_modules_pbf/* PbfReader */.y(bytes);
        pbf.readFields((tag, it) => void fields[tag]?.(it, pbf), message);
        checkPosition(pbf);
        return message;
    }
    catch {
        throw new errors/* Damaged */.W('a part of it is not valid');
    }
}
const parseVersion = (bytes) => parse(bytes, { 1: (it, pbf) => (it.version = pbf.readVarint()) }, { version: 0 }).version;
const PAYLOADS = ['source', 'kernel', 'range', 'command list', 'graph'];
const count = (payload) => (block, pbf) => (block.counts[payload] = pbf.readVarint());
const OTHER_OPTIONS = { 2: (block, pbf) => (block.metrics = readText(pbf)) };
const SETTINGS = {
    6: (block, pbf) => nested(pbf, OTHER_OPTIONS, block),
    8: (block, pbf) => (block.clock = readText(pbf))
};
const VERSION = {
    2: (block, pbf) => (block.release = /20\d\d\.\d+/.exec(readText(pbf))?.[0] ?? block.release)
};
const PROCESS = { 1: (block, pbf) => (block.processId = pbf.readVarint()) };
const SESSION = {
    2: (block, pbf) => (block.createdAt = pbf.readVarint()),
    8: (block, pbf) => nested(pbf, VERSION, block),
    10: (block, pbf) => nested(pbf, SETTINGS, block),
    11: (block, pbf) => (block.command = readText(pbf))
};
const STRINGS = {
    1: (block, pbf) => {
        append(block.strings, readText(pbf, LONGEST_METRIC_NAME));
    }
};
const BLOCK = {
    1: count('source'),
    2: count('kernel'),
    3: (block, pbf) => nested(pbf, SESSION, block),
    4: (block, pbf) => nested(pbf, STRINGS, block),
    5: (block, pbf) => (block.payloadBytes = pbf.readVarint()),
    6: (block, pbf) => nested(pbf, PROCESS, block),
    7: count('range'),
    8: count('command list'),
    9: count('graph')
};
const parseBlock = (bytes) => parse(bytes, BLOCK, { counts: {}, payloadBytes: 0, strings: [] });
const VALUE = {
    1: (metric, pbf) => (metric.value = readText(pbf)),
    2: (metric, pbf) => (metric.value = pbf.readFloat()),
    3: (metric, pbf) => (metric.value = pbf.readDouble()),
    4: (metric, pbf) => (metric.value = pbf.readVarint()),
    5: (metric, pbf) => (metric.value = pbf.readVarint())
};
const METRIC = {
    1: (metric, pbf) => (metric.nameId = pbf.readVarint()),
    2: (metric, pbf) => nested(pbf, VALUE, metric),
    3: (metric) => (metric.value ??= true)
};
const addMetric = (result, pbf) => {
    const metric = nested(pbf, METRIC, { nameId: -1, value: undefined });
    if (metric.nameId < 0)
        throw new Error('no name');
    append(result.metrics, metric);
};
const CLOCKS = { 2: (result, pbf) => (result.clocksLocked = pbf.readBoolean()) };
const SIZE = Object.fromEntries([0, 1, 2].map((axis) => [axis + 1, (size, pbf) => (size[axis] = pbf.readVarint())]));
const KERNEL_RESULT = {
    6: (result, pbf) => (result.name = readText(pbf)),
    7: (result, pbf) => (result.name = readText(pbf) || result.name),
    10: (result, pbf) => (result.grid = nested(pbf, SIZE, [1, 1, 1])),
    11: (result, pbf) => (result.block = nested(pbf, SIZE, [1, 1, 1])),
    13: addMetric,
    19: (result, pbf) => {
        append(result.rules, pbf.readBytes());
    },
    25: (result, pbf) => nested(pbf, CLOCKS, result)
};
const OTHER_RESULT = { 4: addMetric };
const parseResult = (bytes, payload) => parse(bytes, payload === 'kernel' ? KERNEL_RESULT : OTHER_RESULT, { metrics: [], rules: [] });
const MESSAGE = {
    1: (remark, pbf) => (remark.text = readText(pbf)),
    2: (remark, pbf) => (remark.type = pbf.readVarint()),
    4: (remark, pbf) => (remark.title = readText(pbf))
};
const SPEED_UP = { 2: (remark, pbf) => (remark.speedUp = pbf.readDouble()) };
const ITEM = {
    1: (remark, pbf) => nested(pbf, MESSAGE, remark),
    10: (remark, pbf) => nested(pbf, SPEED_UP, remark)
};
const BODY = {
    1: (rule, pbf) => {
        append(rule.remarks, nested(pbf, ITEM, {}));
    }
};
const RULE = { 2: (rule, pbf) => (rule.title = readText(pbf)), 3: (rule, pbf) => nested(pbf, BODY, rule) };
function parseRemarks(bytes) {
    const { title, remarks } = parse(bytes, RULE, { remarks: [] });
    return remarks.map((remark) => ({ ...remark, title: remark.title || title }));
}

;// CONCATENATED MODULE: ./src/profiles/ncu-advice.ts


const ADVISING = [2, 4];
const MOST_ADVICE = 20;
const SENTENCES = 2;
function shorten(text) {
    const plain = text.replace(/@url:([^:@]*):[^@]*@|@\w+:[^:@]*:([^@]*)@/g, '$1$2').replace(/\s+/g, ' ');
    return (0,common_text/* quote */.hD)(plain.split(/(?<=\.) (?=[A-Z])/, SENTENCES).join(' '));
}
const readAdvice = (rules) => rules
    .flatMap(parseRemarks)
    .filter(({ type = 0 }) => ADVISING.includes(type))
    .map(({ title = '', text = '', speedUp = NaN }) => ({
    title: (0,common_text/* quote */.hD)(title),
    text: shorten(text),
    speedUp: Number.isFinite(speedUp) ? Math.round(speedUp) : undefined
}))
    .sort((a, b) => (b.speedUp ?? 0) - (a.speedUp ?? 0))
    .slice(0, MOST_ADVICE);

;// CONCATENATED MODULE: ./src/profiles/ncu.ts











const KNOWN_VERSION = 7;
const MOST_NAMES = 200_000;
const MOST_ASKED = 2000;
const MOST_ASKED_KEPT = 16;
const DURATION = 'gpu__time_duration.sum';
const OLD_DURATION = 'gpu__time_duration';
const DEVICE = 'device__attribute_';
const FAULTED_SHARE = 0.2;
async function listAsked({ command = '', metrics = '' }) {
    const given = command.includes(' --me') ? (await Promise.all(/* import() */[__webpack_require__.e("knowledge"), __webpack_require__.e("command"), __webpack_require__.e("flag-tables"), __webpack_require__.e("profiles")]).then(__webpack_require__.bind(__webpack_require__, 98848))).listMetricsOptions(command) : [];
    return [...given, metrics].flatMap((list) => list.split(',')).filter((name) => /^[\w.]+$/.test(name));
}
class ResultReader {
    profile;
    names = [];
    asked = new Set();
    valued = new Set();
    advised = new WeakMap();
    faulted = false;
    constructor(profile) {
        this.profile = profile;
    }
    read(result) {
        const { name, metrics, clocksLocked } = result;
        const { profile, names } = this;
        const values = new Map();
        let [counters, failed] = [0, 0];
        for (const { nameId, value } of metrics) {
            if (value === undefined || nameId > MOST_NAMES)
                continue;
            this.valued.add(nameId);
            values.set(names[nameId], value);
            if (/^(?:device|launch|profiler|derived)_/.test(names[nameId] ?? ''))
                continue;
            counters++;
            if (Number.isNaN(value))
                failed++;
        }
        profile.markWork();
        const duration = values.get(DURATION) ?? values.get(OLD_DURATION);
        const ns = typeof duration === 'number' ? duration : NaN;
        if (name === undefined)
            profile.graphNs += (0,launches/* isDuration */.n$)(ns) ? ns : 0;
        else if (Number.isNaN(ns))
            profile.kernels.add(name, 1, ns);
        else
            this.addLaunch(name, ns, result, values);
        if (Number.isNaN(duration) || failed > Math.max(2, counters * FAULTED_SHARE)) {
            this.faulted = true;
            profile.add('launch-failed', `${failed} metrics of ${name ?? 'a range or graph'} are NaN`, { subject: name });
        }
        this.readDevice(values);
        if (clocksLocked !== undefined)
            profile.facts['clocks-locked'] = (0,facts/* yesNo */.Lm)(clocksLocked);
    }
    finish() {
        const { profile } = this;
        if (!profile.kernels.sawWork)
            profile.add('nothing-profiled', 'holds no kernel, range or graph');
        if (!profile.kernels.sawWork || this.faulted)
            return;
        const lacking = new Set(this.asked);
        for (const id of this.valued)
            for (let name = this.names[id] ?? ''; name !== ''; name = name.slice(0, Math.max(0, name.lastIndexOf('.'))))
                lacking.delete(name);
        if (lacking.size > 0)
            profile.add('metrics-by-name', 'names its metrics');
        for (const subject of lacking)
            profile.add('metric-without-value', `${subject} was asked for, and has no value`, { subject });
    }
    addLaunch(name, ns, { grid = [], block = [], rules }, values) {
        const { kernels } = this.profile;
        const sum = (...metrics) => (0,statistics/* sumOf */.XN)(metrics, (it) => Number(values.get(it))) || undefined;
        const isInThreads = grid.reduce((all, size) => all * size, 1) > Number(values.get('launch__grid_size'));
        const tally = kernels.findTally(name, {
            grid: (0,launches/* formatSize */.Xq)(isInThreads ? grid.map((size, axis) => size / (block[axis] ?? 1)) : grid),
            block: (0,launches/* formatSize */.Xq)(block),
            registers: sum('launch__registers_per_thread'),
            sharedBytes: sum('launch__shared_mem_per_block_static', 'launch__shared_mem_per_block_dynamic'),
            occupancy: sum(key_metrics/* OCCUPANCY */.wY)
        });
        kernels.addLaunch(tally, ns, this.pickMetrics(values));
        if (rules.length === 0 || tally.shape.calls > 1 || ns <= (this.advised.get(tally.kernel) ?? 0))
            return;
        this.advised.set(tally.kernel, ns);
        tally.kernel.advice = readAdvice(rules);
    }
    pickMetrics(values) {
        const picked = {};
        for (const name of [...key_metrics/* KEY_METRICS */.sA.keys(), ...[...this.asked].slice(0, MOST_ASKED_KEPT)]) {
            const value = values.get(name);
            if (typeof value === 'number' && Number.isFinite(value) && name.includes('__') && !name.startsWith('gpu__time'))
                picked[name] = value;
        }
        return picked;
    }
    readDevice(values) {
        const [gpu, major, minor] = ['display_name', 'compute_capability_major', 'compute_capability_minor'].map((name) => values.get(DEVICE + name));
        if (typeof gpu === 'string')
            this.profile.facts.gpu = (0,common_text/* quote */.hD)(gpu);
        if (typeof major === 'number' && typeof minor === 'number')
            this.profile.facts['compute-capability'] = `${major}.${minor}`;
    }
}
async function readPayload(file, { counts, payloadBytes }, results) {
    let left = payloadBytes;
    for (const payload of PAYLOADS) {
        for (let index = 0; index < (counts[payload] ?? 0); index++) {
            const size = await file.takeLength();
            left -= 4 + size;
            if (left < 0 || (size === 0 && payload !== 'source'))
                throw new errors/* Damaged */.W('a length in it is false');
            if (payload === 'source')
                await file.skip(size);
            else
                results.read(parseResult(await file.take(size), payload));
        }
    }
    await file.skip(left);
}
async function readNcu({ bytes }, profile) {
    const file = new byte_reader/* ByteReader */.k(bytes);
    await file.skip(4);
    const version = parseVersion(await file.take(await file.takeLength()));
    if (version === 0)
        throw new errors/* Damaged */.W('it has no version');
    if (version !== KNOWN_VERSION)
        throw new errors/* Unread */.I(`its format has version ${version}, and only ${KNOWN_VERSION} is known`);
    const results = new ResultReader(profile);
    let clock;
    let release;
    while (!(await file.isAtEnd())) {
        const size = await file.takeLength();
        if (size === 0)
            throw new errors/* Damaged */.W('it ends in zeros');
        const block = parseBlock(await file.take(size));
        if (results.names.length + block.strings.length > MOST_NAMES)
            throw new errors/* Unread */.I(`it names over ${MOST_NAMES} metrics`);
        for (const name of block.strings)
            results.names.push(name);
        for (const name of await listAsked(block))
            if (results.asked.size < MOST_ASKED)
                results.asked.add(name);
        if (block.createdAt)
            profile.session ??= `${block.createdAt} ${block.processId ?? ''}`;
        clock ??= /\s--clo[\w-]*[ =](\S+)/.exec(block.command ?? '')?.[1] ?? block.clock;
        release ??= block.release;
        profile.command ??= block.command?.trim().split(' ').map(quoting/* shellQuote */.Z).join(' ');
        await readPayload(file, block, results);
    }
    profile.clock = (0,ncu_clocks/* findLockedClock */.a)(clock, release);
    results.finish();
}


/***/ }),

/***/ 43142:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   readNsysReport: () => (/* binding */ readNsysReport)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _model_limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(10817);
/* harmony import */ var _process_capture_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6059);
/* harmony import */ var _process_scratch_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(91955);
/* harmony import */ var _sources_files_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6109);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(52859);
/* harmony import */ var _nsys_tables_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3441);
/* harmony import */ var _nsys_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(59604);








const TOO_NEW = /newer than your|missing required fields/;
async function readNsysReport({ name, nsys, env, asFile, stepRange }, profile) {
    if (nsys === undefined)
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_7__/* .Unread */ .I('no nsys is on PATH. Its SQLite export needs none');
    await asFile(name.endsWith('.qdrep') ? '.qdrep' : '.nsys-rep', async (report, scratch) => {
        const database = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(scratch, 'export.sqlite');
        const options = { timeoutMs: _model_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.exportSeconds * 1000, env: (0,_process_scratch_js__WEBPACK_IMPORTED_MODULE_3__/* .confinedTo */ .OQ)(scratch, env) };
        const exportWith = (...flags) => (0,_process_capture_js__WEBPACK_IMPORTED_MODULE_2__/* .capture */ .F)(nsys, ['export', '--type', 'sqlite', '--quiet', 'true', ...flags, '--output', database, report], options);
        let answer = await exportWith('--tables', (0,_nsys_tables_js__WEBPACK_IMPORTED_MODULE_5__/* .listTables */ .WS)(stepRange !== undefined).join());
        if (typeof answer === 'object' && answer.status !== 0 && answer.output.includes('--tables'))
            answer = await exportWith();
        if (answer === 'timeout')
            throw new _errors_js__WEBPACK_IMPORTED_MODULE_7__/* .Unread */ .I(`nsys did not export it within ${_model_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.exportSeconds} s`);
        if (answer === 'missing')
            throw new _errors_js__WEBPACK_IMPORTED_MODULE_7__/* .Unread */ .I('nsys could not be started');
        if (TOO_NEW.test(answer.output))
            throw new _errors_js__WEBPACK_IMPORTED_MODULE_7__/* .Unread */ .I('the nsys here is older than the one that wrote it');
        if (/disk is full|No space left/.test(answer.output))
            throw new _errors_js__WEBPACK_IMPORTED_MODULE_7__/* .Unread */ .I('the temporary folder has no room for its export');
        if (/Export(?:ation)? error|not a \.?(?:nsys-rep|qdrep)/.test(answer.output))
            throw new _errors_js__WEBPACK_IMPORTED_MODULE_7__/* .Damaged */ .W('nsys cannot export it');
        if (answer.status > 128)
            throw new _errors_js__WEBPACK_IMPORTED_MODULE_7__/* .Damaged */ .W('nsys crashes on it');
        if (answer.status !== 0 || !(0,_sources_files_js__WEBPACK_IMPORTED_MODULE_4__/* .tryStat */ .kl)(database))
            throw new _errors_js__WEBPACK_IMPORTED_MODULE_7__/* .Unread */ .I('the nsys here could not export it');
        (0,_nsys_js__WEBPACK_IMPORTED_MODULE_6__.readNsysDatabase)(database, profile, stepRange);
    });
}


/***/ }),

/***/ 3441:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $M: () => (/* binding */ RANGES),
/* harmony export */   D4: () => (/* binding */ MEMSETS),
/* harmony export */   Ht: () => (/* binding */ API_CALLS),
/* harmony export */   IJ: () => (/* binding */ SYSTEM),
/* harmony export */   IT: () => (/* binding */ COPIES),
/* harmony export */   NY: () => (/* binding */ KERNELS),
/* harmony export */   Sx: () => (/* binding */ GPUS),
/* harmony export */   WS: () => (/* binding */ listTables),
/* harmony export */   Yl: () => (/* binding */ GRAPHS),
/* harmony export */   Z7: () => (/* binding */ DIAGNOSTICS),
/* harmony export */   fW: () => (/* binding */ SESSION),
/* harmony export */   n5: () => (/* binding */ STRINGS),
/* harmony export */   yy: () => (/* binding */ SETTINGS)
/* harmony export */ });
const KERNELS = 'CUPTI_ACTIVITY_KIND_KERNEL';
const GRAPHS = 'CUPTI_ACTIVITY_KIND_GRAPH_TRACE';
const COPIES = 'CUPTI_ACTIVITY_KIND_MEMCPY';
const MEMSETS = 'CUPTI_ACTIVITY_KIND_MEMSET';
const API_CALLS = 'CUPTI_ACTIVITY_KIND_RUNTIME';
const RANGES = 'NVTX_EVENTS';
const STRINGS = 'StringIds';
const SETTINGS = 'META_DATA_CAPTURE';
const SYSTEM = 'TARGET_INFO_SYSTEM_ENV';
const SESSION = 'TARGET_INFO_SESSION_START_TIME';
const GPUS = 'TARGET_INFO_GPU';
const DIAGNOSTICS = 'DIAGNOSTIC_EVENT';
const ALWAYS_READ = [KERNELS, GRAPHS, COPIES, API_CALLS, STRINGS, SETTINGS, SYSTEM, SESSION, GPUS, DIAGNOSTICS];
const listTables = (hasSteps) => [...ALWAYS_READ, ...(hasSteps ? [MEMSETS, RANGES] : [])];


/***/ }),

/***/ 59604:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  readNsysDatabase: () => (/* binding */ readNsysDatabase),
  readNsysExport: () => (/* binding */ readNsysExport)
});

// EXTERNAL MODULE: ./src/common/signals.ts
var signals = __webpack_require__(59720);
// EXTERNAL MODULE: ./src/common/text.ts
var common_text = __webpack_require__(62450);
// EXTERNAL MODULE: ./src/dialects/vocabulary.ts + 59 modules
var vocabulary = __webpack_require__(56020);
// EXTERNAL MODULE: ./src/knowledge/cuda-errors.ts
var cuda_errors = __webpack_require__(79253);
// EXTERNAL MODULE: ./src/runs/transcript.ts
var transcript = __webpack_require__(24794);
// EXTERNAL MODULE: ./src/profiles/database.ts
var database = __webpack_require__(46525);
// EXTERNAL MODULE: ./src/knowledge/credentials.ts
var credentials = __webpack_require__(26922);
;// CONCATENATED MODULE: ./src/profiles/nsys-environment.ts

const MOST_KNOWN = 5000;
function splitVariables(joined, known) {
    let rest = `;${joined};`;
    for (const variable of [...known].slice(0, MOST_KNOWN))
        rest = rest.replace(`;${variable};`, ';\0;');
    return rest.split('\0').flatMap((stretch) => {
        const parts = stretch.slice(1, -1).split(/;(?=[A-Z_][A-Z\d_]*=)/);
        const list = parts.findIndex((part) => part.indexOf('=') !== part.lastIndexOf('='));
        return list < 0 ? parts : [...parts.slice(0, list), parts.slice(list).join(';')];
    });
}
function nameCredential(variable) {
    const [, name, value = ''] = /^([A-Za-z_][\w-]{0,99})=([^]*)$/.exec(variable) ?? [];
    return name !== undefined && (0,credentials/* isCredential */.u)(name, value) ? name : undefined;
}

// EXTERNAL MODULE: ./src/profiles/nsys-tables.ts
var nsys_tables = __webpack_require__(3441);
// EXTERNAL MODULE: ./src/common/launches.ts
var launches = __webpack_require__(66694);
// EXTERNAL MODULE: ./src/common/statistics.ts
var statistics = __webpack_require__(1174);
// EXTERNAL MODULE: ./src/model/limits.ts
var limits = __webpack_require__(10817);
// EXTERNAL MODULE: ./src/model/measurement.ts
var measurement = __webpack_require__(67093);
// EXTERNAL MODULE: ./src/process/heap.ts
var heap = __webpack_require__(20607);
// EXTERNAL MODULE: ./src/runs/steps/measure.ts + 5 modules
var measure = __webpack_require__(7573);
// EXTERNAL MODULE: ./src/runs/steps/timeline.ts
var steps_timeline = __webpack_require__(2563);
;// CONCATENATED MODULE: ./src/profiles/nsys-work.ts








const ROWS_AT_ONCE = 5000;
const MOST_STRINGS = 5000;
const MOST_DIGESTS = 100_000;
const DIGEST = `demangledName * 5772156649 + gridX + gridY * 73205080757 + gridZ * 94418953763
  + blockX * 1234567890137 + blockY * 2718281828489 + blockZ * 31415926535933`;
const LAUNCH = `${DIGEST}, demangledName, gridX, gridY, gridZ, blockX, blockY, blockZ,
  registersPerThread, staticSharedMemory + dynamicSharedMemory, localMemoryPerThread`;
const END = 'iif(start = 0 OR end IS NULL, start - 1, end)';
const ON_GPU = `start, ${END}, correlationId, (globalPid >> 24) & 0xFFFFFF, deviceId`;
const ON_HOST = '(globalTid >> 24) & 0xFFFFFF, globalTid & 0xFFFFFF';
const RANGE_TYPES = '59, 60';
const DIRECTIONS = '? HtoD DtoH HtoA AtoH AtoA AtoD DtoA DtoD HtoH PtoP HtoD DtoH DtoD'.split(' ');
const MEMORIES = ['Pageable', 'Pinned', 'Device', 'Array', 'Managed', 'Device', 'Managed'];
class WorkReader {
    database;
    profile;
    strings = new Map();
    tallies = new Map();
    kernelChunks = [];
    constructor(database, profile) {
        this.database = database;
        this.profile = profile;
    }
    readKernels() {
        const { database, profile } = this;
        const brief = `SELECT json_group_array(${DIGEST}) AS digests, json_group_array(${END} - start) AS times,
      max(start) AS latest FROM ${nsys_tables/* KERNELS */.NY} WHERE rowid BETWEEN ? AND ?`;
        for (const chunk of this.listChunks(nsys_tables/* KERNELS */.NY)) {
            const [{ digests = '[]', times = '[]', latest } = {}] = database.select([nsys_tables/* KERNELS */.NY], brief, chunk);
            this.kernelChunks.push({ chunk, latest: Number(latest) });
            let tallies = JSON.parse(String(digests)).map((digest) => this.tallies.get(digest));
            if (tallies.includes(undefined))
                tallies = this.fetch(nsys_tables/* KERNELS */.NY, LAUNCH, 'true', chunk).map((launch) => this.findTally(launch));
            for (const [index, ns] of JSON.parse(String(times)).entries()) {
                const tally = tallies[index];
                if (tally)
                    profile.kernels.addLaunch(tally, ns ?? NaN);
            }
        }
        for (const [ns = NaN] of this.list(nsys_tables/* GRAPHS */.Yl, `${END} - start`))
            if ((0,launches/* isDuration */.n$)(ns))
                this.profile.graphNs += ns;
    }
    readTimeline(range) {
        const timeline = new steps_timeline/* Timeline */.K(range);
        if (range !== measurement/* WHOLE_RECORDING */.C)
            this.readRanges(timeline);
        if (range !== measurement/* WHOLE_RECORDING */.C && timeline.steps.count === 0)
            return timeline;
        const first = findFirstMeasured(timeline);
        const recent = range === measurement/* WHOLE_RECORDING */.C ? 'true' : `start >= ${first}`;
        for (const [start, end, id, process, device, bytes = 0, ...kinds] of this.list(nsys_tables/* COPIES */.IT, `${ON_GPU}, bytes, copyKind, srcKind, dstKind`, recent))
            timeline.addTransfer(nameCopy(kinds), bytes, timeline.findGpu(process, device), { start, end }, id);
        for (const [start, end, id, process, device, bytes = 0] of this.list(nsys_tables/* MEMSETS */.D4, `${ON_GPU}, bytes`, recent))
            timeline.addTransfer('Memset (Device)', bytes, timeline.findGpu(process, device), { start, end }, id);
        if (range === measurement/* WHOLE_RECORDING */.C)
            return timeline;
        for (const [start, end, id, process, device] of this.list(nsys_tables/* GRAPHS */.Yl, ON_GPU, recent))
            timeline.addGraph(timeline.findGpu(process, device), { start, end }, id);
        for (const { chunk } of this.kernelChunks.filter(({ latest }) => latest >= first))
            for (const [start, end, id, process, device, ...shape] of this.fetch(nsys_tables/* KERNELS */.NY, `${ON_GPU}, ${LAUNCH}`, recent, chunk))
                timeline.addKernel(this.findTally(shape), timeline.findGpu(process, device), { start, end }, id);
        for (const [start, end, process, thread, name, id] of this.list(nsys_tables/* API_CALLS */.Ht, `start, end, ${ON_HOST}, nameId, correlationId`, recent))
            timeline.addCall(this.findString(name), timeline.findThread(process, thread), { start, end }, id);
        return timeline;
    }
    readRanges(timeline) {
        const columns = `start, coalesce(end, start - 1), ${ON_HOST}, coalesce(CAST(text AS TEXT), textId, '')`;
        for (const [start, end, process, thread, text] of this.list(nsys_tables/* RANGES */.$M, columns, `eventType IN (${RANGE_TYPES})`)) {
            const name = typeof text === 'number' ? this.findString(text) : text;
            const plain = name.replace(/, (?:seq|op_id|sizes) = .*/s, '');
            timeline.addRange(plain, plain.startsWith('aten::') ? 'operator' : 'range', timeline.findThread(process, thread), { start, end });
        }
    }
    *listChunks(table, test = 'true') {
        const query = `SELECT rowid AS first FROM ${table} WHERE rowid > ? AND ${test} ORDER BY rowid LIMIT 1`;
        for (let last = -1;;) {
            const [{ first } = {}] = this.database.select([table], query, [last]);
            if (typeof first !== 'number' || first <= last)
                return;
            if (last > 0)
                (0,heap.keepHeapSmall)();
            last = first + ROWS_AT_ONCE - 1;
            yield [first, last];
        }
    }
    fetch(table, columns, test, chunk) {
        const query = `SELECT json_group_array(json_array(${columns})) AS packed FROM ${table}
      WHERE rowid BETWEEN ? AND ? AND ${test}`;
        const [{ packed = '[]' } = {}] = this.database.select([table], query, chunk);
        return JSON.parse(String(packed));
    }
    *list(table, columns, test = 'true') {
        for (const chunk of this.listChunks(table, test))
            yield* this.fetch(table, columns, test, chunk);
    }
    findString(id) {
        let text = this.strings.get(id);
        if (text === undefined) {
            const [{ value } = {}] = this.database.select([nsys_tables/* STRINGS */.n5], `SELECT value FROM ${nsys_tables/* STRINGS */.n5} WHERE id = ?`, [id]);
            if (this.strings.size >= MOST_STRINGS)
                this.strings.clear();
            this.strings.set(id, (text = typeof value === 'string' ? value : ''));
        }
        return text;
    }
    findTally([digest = 0, name = -1, ...columns]) {
        let tally = this.tallies.get(digest);
        if (!tally) {
            const [registers, sharedBytes, localBytes] = columns.slice(6).map((value) => (value > 0 ? value : undefined));
            const [grid, block] = [(0,launches/* formatSize */.Xq)(columns), (0,launches/* formatSize */.Xq)(columns.slice(3))];
            tally = this.profile.kernels.findTally(this.findString(name), { grid, block, registers, sharedBytes, localBytes });
            if (this.tallies.size < MOST_DIGESTS)
                this.tallies.set(digest, tally);
        }
        return tally;
    }
}
const nameCopy = ([direction = 0, from = -1, to = -1]) => `Memcpy ${DIRECTIONS[direction] ?? '?'} (${MEMORIES[from] ?? 'Unknown'} -> ${MEMORIES[to] ?? 'Unknown'})`;
function findFirstMeasured({ steps }) {
    const starts = [...(0,statistics/* groupBy */.$z)(steps.select(), steps.lane).values()].map((rows) => rows.at(-limits/* LIMITS */.b.steps - 1) ?? rows[0] ?? 0);
    return starts.reduce((first, row) => Math.min(first, steps.start(row)), Infinity);
}
function readWork(database, profile, stepRange) {
    const reader = new WorkReader(database, profile);
    reader.readKernels();
    if (stepRange === undefined)
        return;
    const [{ start } = {}] = database.select([nsys_tables/* SESSION */.fW], `SELECT CAST(utcEpochNs AS REAL) AS start FROM ${nsys_tables/* SESSION */.fW} LIMIT 1`);
    profile.steps = (0,measure/* measureSteps */.e)(reader.readTimeline(stepRange), {
        zeroNs: typeof start === 'number' ? start : undefined
    });
}

;// CONCATENATED MODULE: ./src/profiles/nsys.ts









const MOST_MESSAGES = 2000;
const DESPITE_WORK = ['driver-newer', 'records-dropped'];
const asText = (value) => (typeof value === 'string' ? value : '');
function readFailedCalls({ select }, profile) {
    const query = `SELECT returnValue AS result, value AS name FROM ${nsys_tables/* API_CALLS */.Ht} LEFT JOIN ${nsys_tables/* STRINGS */.n5} ON id = nameId
    WHERE returnValue != 0 AND returnValue IN (${[...cuda_errors/* FATAL_RESULTS */.q.keys()].join()}) LIMIT 1`;
    for (const { result, name } of select([nsys_tables/* API_CALLS */.Ht, nsys_tables/* STRINGS */.n5], query)) {
        const text = `${asText(name).replace(/_v\d+$/, '')} returned ${cuda_errors/* FATAL_RESULTS */.q.get(Number(result)) ?? ''} (${Number(result)})`;
        profile.add((0,cuda_errors/* classifyResult */.k)(Number(result)), text);
    }
}
function readSystem({ select }, profile) {
    for (const { value } of select([nsys_tables/* SYSTEM */.IJ], `SELECT value FROM ${nsys_tables/* SYSTEM */.IJ} WHERE name = 'NvDriverVersion' LIMIT 1`))
        if (/^[\d.]+$/.test(asText(value)))
            profile.facts.driver = asText(value);
    for (const { start } of select([nsys_tables/* SESSION */.fW], `SELECT CAST(utcEpochNs AS TEXT) AS start FROM ${nsys_tables/* SESSION */.fW} LIMIT 1`))
        profile.session = asText(start);
    const [gpu, other] = select([nsys_tables/* GPUS */.Sx], `SELECT DISTINCT name FROM ${nsys_tables/* GPUS */.Sx} LIMIT 2`);
    if (gpu && !other)
        profile.facts.gpu = (0,common_text/* quote */.hD)(asText(gpu.name));
}
function readSecrets({ select }, profile) {
    const variables = new Set();
    for (const { value } of select([nsys_tables/* SETTINGS */.yy], `SELECT value FROM ${nsys_tables/* SETTINGS */.yy} WHERE name LIKE '%ENVIRONMENT_VARIABLE'`))
        variables.add(asText(value).replace(/^([^=]*=)"([^]*)"$/, '$1$2'));
    const blocks = `SELECT CAST(value AS BLOB) AS block FROM ${nsys_tables/* STRINGS */.n5} WHERE value GLOB '*=*' AND instr(block, x'00')`;
    for (const { block } of select([nsys_tables/* STRINGS */.n5], blocks))
        if (block instanceof Uint8Array)
            for (const variable of Buffer.from(block).toString().split('\0'))
                variables.add(variable);
    for (const { value } of select([nsys_tables/* SYSTEM */.IJ], `SELECT value FROM ${nsys_tables/* SYSTEM */.IJ} WHERE name = 'DeviceEnvironment' LIMIT 10`))
        for (const variable of splitVariables(asText(value), variables))
            variables.add(variable);
    for (const subject of [...variables].flatMap((variable) => nameCredential(variable) ?? []))
        profile.add('secret-stored', `stores the variable ${subject}`, { subject });
}
function findCudaChoice({ select }) {
    const rows = select([nsys_tables/* SETTINGS */.yy], `SELECT value FROM ${nsys_tables/* SETTINGS */.yy} WHERE name = 'CAPTURE_EVENT_TYPE' LIMIT 100`);
    const traced = Array.from(rows, ({ value }) => asText(value));
    if (traced.length === 0)
        return undefined;
    if (!traced.includes('Cuda'))
        return 'off';
    return traced.includes('Graphics') && traced.includes('NvtxEvents') ? 'default' : 'named';
}
function lacksKernels({ select, hasRows }, { kernels }) {
    const query = `SELECT count(DISTINCT correlationId) AS calls FROM ${nsys_tables/* API_CALLS */.Ht}
    WHERE nameId IN (SELECT id FROM ${nsys_tables/* STRINGS */.n5} WHERE value GLOB 'cu*LaunchKernel*')`;
    const [{ calls = 0 } = {}] = select([nsys_tables/* API_CALLS */.Ht, nsys_tables/* STRINGS */.n5], query);
    return !hasRows(nsys_tables/* GRAPHS */.Yl) && Number(calls) > 2 * kernels.launches;
}
function readDiagnostics(database, profile, isEmpty) {
    const rows = database.select([nsys_tables/* DIAGNOSTICS */.Z7], `SELECT DISTINCT text FROM ${nsys_tables/* DIAGNOSTICS */.Z7} LIMIT ${MOST_MESSAGES}`);
    const messages = Array.from(rows, ({ text }) => asText(text));
    const choice = findCudaChoice(database);
    const severity = choice === 'named' && !database.hasRows(nsys_tables/* COPIES */.IT) ? undefined : 'warning';
    for (const { kind, evidence, ...details } of (0,transcript.readText)(profile.name, messages.join('\n'), new vocabulary.Vocabulary()).flatMap((run) => run.signals)) {
        const matters = isEmpty ? kind !== 'data-collected' && (0,signals/* findGroup */.$B)(kind) !== 'empty' : DESPITE_WORK.includes(kind);
        if (kind === 'driver-newer' && !isEmpty && !lacksKernels(database, profile))
            profile.remarks.push('was written by an nsys that is older than the driver, and holds its kernels all the same');
        else if (matters && choice !== 'off')
            profile.add(kind, evidence.text, { ...details, severity });
    }
    if (!isEmpty)
        return;
    if (choice === 'off') {
        profile.add('gpu-tracing-off', 'was made with CUDA left out of --trace');
        return;
    }
    const unflushed = messages.find((text) => text.startsWith('Not all CUDA events might have been collected'));
    if (unflushed)
        profile.add('not-flushed', unflushed, { severity });
    const said = messages.find((text) => text.startsWith('No CUDA events collected'));
    if (!database.hasRows(nsys_tables/* API_CALLS */.Ht))
        profile.add('no-api-trace', 'holds no CUDA call');
    profile.add('no-cuda-activity', database.hasRows(nsys_tables/* API_CALLS */.Ht) ? 'holds CUDA calls, and no kernel' : (said ?? 'holds no CUDA call'), { severity: severity ?? 'error' });
}
const readNsysDatabase = (path, profile, stepRange) => (0,database/* withDatabase */.k)(path, (database) => {
    if (!database.has(nsys_tables/* STRINGS */.n5) && !database.has(nsys_tables/* DIAGNOSTICS */.Z7))
        return false;
    readWork(database, profile, stepRange);
    const hasWork = profile.kernels.launches > 0 || database.hasRows(nsys_tables/* GRAPHS */.Yl);
    if (hasWork)
        profile.markWork();
    readFailedCalls(database, profile);
    readDiagnostics(database, profile, !hasWork);
    readSystem(database, profile);
    readSecrets(database, profile);
    return true;
});
const readNsysExport = ({ asFile, stepRange }, profile) => asFile('.sqlite', (path) => Promise.resolve(readNsysDatabase(path, profile, stepRange)));


/***/ }),

/***/ 23211:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  readNvprof: () => (/* binding */ readNvprof)
});

// EXTERNAL MODULE: ./src/common/text.ts
var common_text = __webpack_require__(62450);
// EXTERNAL MODULE: ./src/knowledge/cuda-errors.ts
var cuda_errors = __webpack_require__(79253);
// EXTERNAL MODULE: ./src/profiles/database.ts
var database = __webpack_require__(46525);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/process/capture.ts
var capture = __webpack_require__(6059);
// EXTERNAL MODULE: ./src/process/scratch.ts
var scratch = __webpack_require__(91955);
// EXTERNAL MODULE: ./src/process/which.ts
var which = __webpack_require__(64848);
;// CONCATENATED MODULE: ./src/profiles/demangle.ts




const TIME_LIMIT_MS = 20_000;
async function demangle(names, env) {
    const mangled = names.filter((name) => /^_Z[\w$.]+$/.test(name));
    if (mangled.length === 0)
        return new Map();
    const [program] = (0,which/* whichAll */.x)('c++filt', env);
    if (program === undefined)
        return undefined;
    const answer = await (0,scratch/* inScratch */.QZ)((scratch) => (0,capture/* capture */.F)(program, [`@${(0,external_node_path_.join)(scratch, 'names')}`], { timeoutMs: TIME_LIMIT_MS, env }), { names: mangled.join('\n') });
    const lines = typeof answer === 'object' && answer.status === 0 ? answer.output.trimEnd().split(/\r?\n/) : [];
    return lines.length === mangled.length ? new Map(mangled.map((name, at) => [name, lines[at] ?? name])) : undefined;
}

;// CONCATENATED MODULE: ./src/profiles/nvprof.ts




const STRINGS = 'StringTable';
const nvprof_name = (kind) => `CUPTI_ACTIVITY_KIND_${kind}`;
const KERNELS = ['CONCURRENT_KERNEL', 'KERNEL', 'CDP_KERNEL'].map(nvprof_name);
const COPIES = ['MEMCPY', 'MEMCPY2', 'MEMSET'].map(nvprof_name);
const API_CALLS = ['RUNTIME', 'DRIVER'].map(nvprof_name);
const DEVICES = nvprof_name('DEVICE');
const ROWS_AT_ONCE = 20_000;
function sumKernels({ select }) {
    const kernels = new Map();
    for (const table of KERNELS) {
        const query = `SELECT value, calls, timed, total, squares, last FROM (
        SELECT name AS _id_, count(*) AS calls, count(ns) AS timed, total(ns) AS total,
          total(1.0 * ns * ns) AS squares, max(at) AS last
        FROM (SELECT rowid AS at, name, iif(start > 0 AND end >= start, end - start, NULL) AS ns
          FROM ${table} WHERE rowid > ? ORDER BY rowid LIMIT ${ROWS_AT_ONCE})
        GROUP BY name
      ) LEFT JOIN ${STRINGS} USING (_id_)`;
        for (let [after, before] = [0, -1]; after > before;) {
            before = after;
            for (const { value, calls, timed, total, squares, last } of select([table], query, [before])) {
                const key = typeof value === 'string' ? value : '';
                const sums = kernels.get(key) ?? { timed: 0, untimed: 0, totalNs: 0, squares: 0 };
                sums.timed += Number(timed);
                sums.untimed += Number(calls) - Number(timed);
                sums.totalNs += Number(total);
                sums.squares += Number(squares);
                kernels.set(key, sums);
                after = Math.max(after, Number(last));
            }
        }
    }
    return kernels;
}
function readFailedCalls({ select }, profile) {
    const faults = [...cuda_errors/* FATAL_RESULTS */.q.keys()].join();
    for (const table of API_CALLS)
        for (const row of select([table], `SELECT returnValue FROM ${table} WHERE returnValue IN (${faults}) LIMIT 1`)) {
            const result = Number(row.returnValue);
            profile.add((0,cuda_errors/* classifyResult */.k)(result), `a CUDA call returned ${cuda_errors/* FATAL_RESULTS */.q.get(result) ?? ''} (${result})`);
        }
}
function readSession({ select }, profile) {
    const devices = `SELECT DISTINCT value, computeCapabilityMajor AS major, computeCapabilityMinor AS minor
    FROM ${DEVICES} JOIN ${STRINGS} ON name = ${STRINGS}._id_ LIMIT 2`;
    const [gpu, other] = select([DEVICES], devices);
    if (gpu && !other) {
        profile.facts.gpu = (0,common_text/* quote */.hD)(String(gpu.value));
        profile.facts['compute-capability'] = `${Number(gpu.major)}.${Number(gpu.minor)}`;
    }
    for (const table of KERNELS)
        for (const { start } of select([table], `SELECT CAST(start AS TEXT) AS start FROM ${table} WHERE start > 0 LIMIT 1`))
            profile.session ??= String(start);
}
function explainEmpty(database, profile) {
    if (COPIES.some(database.hasRows))
        profile.add('nothing-profiled', 'holds copies, and no kernel', { severity: 'warning' });
    else if (API_CALLS.some(database.hasRows))
        profile.add('nothing-profiled', 'holds CUDA calls, and no kernel');
    else
        profile.add('nothing-profiled', 'holds no CUDA call');
}
async function readNvprof({ asFile, env }, profile) {
    const kernels = await asFile('.nvvp', (path) => Promise.resolve((0,database/* withDatabase */.k)(path, (database) => {
        if (!database.has(STRINGS) || !KERNELS.some(database.has))
            return undefined;
        const sums = sumKernels(database);
        if (sums.size > 0)
            profile.markWork();
        else
            explainEmpty(database, profile);
        readFailedCalls(database, profile);
        readSession(database, profile);
        return sums;
    })));
    if (!kernels)
        return false;
    const plain = await demangle([...kernels.keys()], env);
    if (!plain)
        profile.add('kernels-unlisted', 'holds mangled names, and no c++filt is on PATH');
    for (const [mangled, { timed, untimed, totalNs, squares }] of kernels) {
        const kernel = plain?.get(mangled) ?? mangled;
        profile.kernels.add(kernel, timed, totalNs, squares);
        profile.kernels.add(kernel, untimed, NaN);
    }
    return true;
}


/***/ }),

/***/ 70948:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  readReport: () => (/* binding */ readReport)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: external "node:stream/promises"
var promises_ = __webpack_require__(46466);
// EXTERNAL MODULE: ./src/common/errors.ts
var errors = __webpack_require__(71922);
// EXTERNAL MODULE: ./src/common/runs.ts
var runs = __webpack_require__(18119);
// EXTERNAL MODULE: ./src/common/text.ts
var common_text = __webpack_require__(62450);
// EXTERNAL MODULE: ./src/process/scratch.ts
var scratch = __webpack_require__(91955);
// EXTERNAL MODULE: ./src/sources/bytes.ts
var sources_bytes = __webpack_require__(53689);
// EXTERNAL MODULE: ./src/profiles/errors.ts
var profiles_errors = __webpack_require__(52859);
// EXTERNAL MODULE: ./src/profiles/formats.ts
var formats = __webpack_require__(11070);
// EXTERNAL MODULE: ./src/common/signals.ts
var signals = __webpack_require__(59720);
// EXTERNAL MODULE: ./src/model/limits.ts
var limits = __webpack_require__(10817);
// EXTERNAL MODULE: ./src/runs/draft.ts
var draft = __webpack_require__(99877);
// EXTERNAL MODULE: ./src/runs/kernel-times.ts + 1 modules
var kernel_times = __webpack_require__(62137);
;// CONCATENATED MODULE: ./src/profiles/profile.ts





class Profile {
    name;
    signals = [];
    facts = {};
    kernels;
    command;
    session;
    format;
    steps;
    graphNs = 0;
    clock;
    remarks = [];
    constructor(name, expected) {
        this.name = name;
        this.kernels = new kernel_times/* KernelTimes */.w({ names: 0, expected });
    }
    add(kind, text, details) {
        const signal = (0,signals/* makeSignal */.N1)(kind, { source: this.name, text: (0,common_text/* quote */.hD)(text) }, details);
        const ofKind = this.signals.filter((it) => it.kind === kind);
        if (ofKind.length < limits/* LIMITS */.b.findings && !ofKind.some((it) => (0,draft/* isRepeat */.Cd)(it, signal)))
            this.signals.push(signal);
    }
    markWork() {
        this.add('data-collected', 'holds GPU work');
        this.kernels.sawWork = true;
    }
}

;// CONCATENATED MODULE: ./src/profiles/read.ts











const unpackTo = (path, name, bytes) => (0,promises_.pipeline)((0,sources_bytes/* copyChunks */.A)(bytes), (0,external_node_fs_.createWriteStream)(path)).catch((error) => {
    if ((0,errors/* errorCode */.CA)(error) === undefined)
        throw error;
    throw new errors/* InputError */.dz(`Cannot unpack ${(0,common_text/* code */.aY)(name)} into the temporary folder: ${(0,errors/* reasonFor */.qo)(error)}.`);
});
function lendFile(name, bytes, original) {
    return (extension, work) => (0,scratch/* inScratch */.QZ)(async (scratch) => {
        const path = (0,external_node_path_.join)(scratch, `report${extension}`);
        if (original === undefined)
            await unpackTo(path, name, bytes);
        else if (process.platform === 'win32')
            (0,external_node_fs_.copyFileSync)(original, path);
        else
            (0,external_node_fs_.symlinkSync)(original, path);
        return work(path, scratch);
    });
}
function toRun(profile, { tool }) {
    const { graphNs, steps, clock } = profile;
    return (0,runs/* makeRun */.SA)(profile.name, profile.signals.map((signal) => ({ ...signal, tool: signal.tool ?? tool })), {
        tool,
        times: profile.format === 'trace' && !profile.kernels.sawWork ? 0 : 1,
        invocation: { echoed: profile.command },
        facts: profile.facts,
        work: { ...profile.kernels.summarise(), graphNs, steps, clock, isFromReport: true, reportPaths: [profile.name] }
    });
}
function writeNote({ name, kernels: { mistimed }, steps, remarks }) {
    const all = [
        ...new Set(remarks),
        mistimed > 0 && `has ${(0,common_text/* plural */.LS)(mistimed, 'kernel record')} with a time that cannot be, left out of all figures`,
        steps?.leftOut &&
            `has ${(0,common_text/* plural */.LS)(steps.leftOut, 'step range')} left out, as unclosed, nested, overlapping or with times that cannot be`
    ];
    return all.flatMap((remark) => (remark ? `${(0,common_text/* code */.aY)(name)} ${remark}.` : [])).join(' ') || undefined;
}
async function readReport({ name, bytes, path }, format, { expectKernels, ...tools }) {
    let profile = new Profile(name, expectKernels);
    const entry = { path: name, format: format.id, read: true, kernels: 0 };
    try {
        const isReport = await (await format.load())({ name, isNamedSo: (0,formats/* findFormatByName */.f6)(name) !== undefined, bytes, asFile: lendFile(name, bytes, path), ...tools }, profile);
        if (isReport === false)
            return undefined;
    }
    catch (error) {
        profile = new Profile(name, expectKernels);
        if (error instanceof profiles_errors/* Unread */.I) {
            const note = `${(0,common_text/* code */.aY)(name)} was not read, since ${error.message}.`;
            const empty = toRun(profile, format);
            const run = { ...empty, times: 0, work: { ...empty.work, isUnread: true } };
            return { entry: { ...entry, read: false }, run, note };
        }
        if (!(error instanceof profiles_errors/* Damaged */.W || error instanceof errors/* DamagedArchive */.Sh))
            throw error;
        profile.add('report-corrupt', error.message, { subject: name });
        entry.read = false;
    }
    return {
        entry: { ...entry, format: profile.format ?? format.id, kernels: profile.kernels.launches },
        run: toRun(profile, format),
        note: writeNote(profile),
        origin: profile.session && `${profile.session} ${profile.kernels.launches} ${profile.kernels.totalNs}`
    };
}


/***/ }),

/***/ 44329:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   readSanitizerXml: () => (/* binding */ readSanitizerXml)
/* harmony export */ });
/* harmony import */ var _xml_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(79379);

function readRecord(record, profile) {
    const [kind, text = ''] = [record.get('kind'), record.get('what/text')];
    const where = ['where', 'what/source/where'].find((path) => record.has(`${path}/path`));
    const [file, line] = [record.get(`${where ?? ''}/path`), Number(record.get(`${where ?? ''}/line`))];
    const location = file !== undefined && line > 0 ? { file, line } : undefined;
    const subject = location && `${location.file.replace(/^.*[/\\]/, '')}:${line}`;
    const details = {
        location,
        subject,
        fate: /^(?:warn|info)/i.test(record.get('level') ?? '') ? 'carried-on' : undefined
    };
    const said = subject === undefined ? text : `${text}, at ${subject}`;
    if (kind === 'Leak' || text.startsWith('Unused '))
        profile.add('leak', text);
    else if (kind === 'Api')
        profile.add('api-error', text, { subject: record.get('what/error') });
    else if (/^Race |hazard/.test(text))
        profile.add('hazard', said, details);
    else if (record.has('where') || /^(?:Invalid|Uninitiali[sz]ed|Host API|Barrier) /.test(text))
        profile.add('device-fault', said, details);
    else if (!details.fate)
        profile.add('unknown-error', text);
}
async function readSanitizerXml({ bytes }, profile) {
    let record = new Map();
    await (0,_xml_js__WEBPACK_IMPORTED_MODULE_0__/* .readElements */ .c)(bytes, ({ path, text }) => {
        const part = path.replace(/^record\//, '');
        if (path === 'record') {
            readRecord(record, profile);
            record = new Map();
        }
        else if (!record.has(part) && record.size < 100)
            record.set(part, text.trim());
    });
    if (profile.signals.length === 0)
        profile.add('data-collected', 'holds no error');
}


/***/ }),

/***/ 50626:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  readTrace: () => (/* binding */ readTrace)
});

// EXTERNAL MODULE: ./src/common/text.ts
var common_text = __webpack_require__(62450);
// EXTERNAL MODULE: ./src/runs/steps/measure.ts + 5 modules
var measure = __webpack_require__(7573);
// EXTERNAL MODULE: ./src/runs/steps/timeline.ts
var steps_timeline = __webpack_require__(2563);
// EXTERNAL MODULE: ./src/profiles/errors.ts
var errors = __webpack_require__(52859);
// EXTERNAL MODULE: ./src/common/errors.ts
var common_errors = __webpack_require__(71922);
// EXTERNAL MODULE: ./src/model/limits.ts
var limits = __webpack_require__(10817);
;// CONCATENATED MODULE: ./src/profiles/trace-events.ts



const BATCH_CHARACTERS = 128 * 1024;
const NAME = /(?<="cat": "\w{1,40}",\s{1,20}"name": ").{0,4000}?(?=",\s*"pid":)/g;
const LIST_START = /^\s*\[|"traceEvents"\s*:\s*\[/;
const TRACE_START = /^\s*\{\s*"(?:traceEvents|displayTimeUnit|schemaVersion": ?1,\s*"(?:deviceProp|distributedInfo))/;
const parseList = (items) => (0,common_errors/* attempt */.CD)(() => JSON.parse(`[${items}]`));
function guessCut(text) {
    for (let comma = text.lastIndexOf(','); comma > 0; comma = text.lastIndexOf(',', comma - 1))
        if (/\}\s*$/.test(text.slice(Math.max(0, comma - 8), comma)) && /^\s*\{/.test(text.slice(comma + 1, comma + 40)))
            return comma;
    return -1;
}
function findCut(text) {
    let [cut, depth, isInString] = [-1, 0, false];
    for (let at = 0; at < text.length && depth >= 0; at++) {
        const character = text[at];
        if (character === '"')
            isInString = !isInString;
        else if (isInString)
            at += Number(character === '\\');
        else if (character === '{' || character === '[')
            depth++;
        else if (character === '}' || character === ']')
            depth--;
        else if (character === ',' && depth === 0)
            cut = at;
    }
    return cut;
}
const escapeNames = (text) => text.replace(NAME, (name) => (0,common_errors/* attempt */.CD)(() => JSON.parse(`"${name}"`)) === undefined ? JSON.stringify(name).slice(1, -1) : name);
function cutAt(text, find) {
    const cut = find(text);
    const events = cut > 0 ? parseList(text.slice(0, cut)) : undefined;
    return events && { events, rest: text.slice(cut + 1) };
}
const takeBatch = (text) => cutAt(text, guessCut) ?? cutAt(text, findCut) ?? cutAt(escapeNames(text), guessCut);
function parseEnd(text, isBareList) {
    const closed = isBareList ? `${text.trimEnd().replace(/[,\]]$/, '')}]}` : text;
    const parse = (rest) => (0,common_errors/* attempt */.CD)(() => JSON.parse(`{"events":[${rest}`).events);
    const end = parse(closed) ?? parse(escapeNames(closed));
    if (!Array.isArray(end))
        throw new errors/* Damaged */.W('its JSON is cut off or not valid');
    return end;
}
async function readEvents(bytes, use) {
    const decoder = new TextDecoder();
    let head;
    let pending = '';
    let enough = BATCH_CHARACTERS;
    const findList = () => {
        const start = LIST_START.exec(pending);
        if (start)
            [head, pending] = [pending.slice(0, start.index), pending.slice(start.index + start[0].length)];
    };
    for await (const chunk of bytes) {
        pending += decoder.decode(chunk, { stream: true });
        if (pending.length < enough)
            continue;
        if (head === undefined)
            findList();
        const batch = head === undefined ? undefined : takeBatch(pending);
        if (batch)
            use(batch.events);
        else if (pending.length > limits/* LIMITS */.b.traceEventBytes) {
            if (head === undefined)
                return undefined;
            throw new errors/* Damaged */.W('its JSON is not valid');
        }
        pending = batch?.rest ?? pending;
        enough = batch ? BATCH_CHARACTERS : pending.length * 2;
    }
    if (head === undefined)
        findList();
    if (head !== undefined)
        use(parseEnd(pending, head === ''));
    else if (TRACE_START.test(pending) && !parseList(pending))
        throw new errors/* Damaged */.W('it is cut off before its events');
    return head;
}

// EXTERNAL MODULE: ./src/common/launches.ts
var launches = __webpack_require__(66694);
// EXTERNAL MODULE: ./src/knowledge/library-code.ts
var library_code = __webpack_require__(15089);
;// CONCATENATED MODULE: ./src/profiles/trace-reader.ts


const MOST_PROCESSES = 10_000;
const NO_ARGS = {};
const asNumber = (value) => typeof value === 'number' ? value : typeof value === 'string' && value !== '' ? Number(value) : NaN;
const asKey = (value) => (typeof value === 'number' || typeof value === 'string' ? value : '');
const asSize = (value) => (Array.isArray(value) ? (0,launches/* formatSize */.Xq)(value) : undefined);
const asAmount = (value) => (asNumber(value) > 0 ? asNumber(value) : undefined);
const readPytorchShape = (args) => ({
    grid: asSize(args.grid),
    block: asSize(args.block),
    registers: asAmount(args['registers per thread']),
    sharedBytes: asAmount(args['shared memory']),
    occupancy: asAmount(args['est. achieved occupancy %'])
});
function readDetails(details) {
    const pairs = typeof details === 'string' ? details.split(' ', 20) : [];
    return Object.fromEntries(pairs.map((pair) => pair.split(':', 2)));
}
function readXlaShape(details) {
    const { grid, block, regs, static_shared: fixed, dynamic_shared: dynamic, occ_pct: occupancy } = readDetails(details);
    return {
        grid: asSize(grid?.split(',').map(Number)),
        block: asSize(block?.split(',').map(Number)),
        registers: asAmount(regs),
        sharedBytes: asAmount(asNumber(fixed) + asNumber(dynamic)),
        occupancy: asAmount(occupancy)
    };
}
class TraceReader {
    profile;
    timeline;
    seen = {};
    processes = new Map();
    zero;
    last;
    constructor(profile, timeline) {
        this.profile = profile;
        this.timeline = timeline;
    }
    read(event) {
        const { ph, cat, name } = event;
        const args = event.args ?? NO_ARGS;
        if (typeof name !== 'string')
            return;
        if (ph === 'M')
            this.nameProcess(event.pid, args.name);
        else if (cat === 'kernel' || cat === 'Kernel')
            this.addKernel(name, readPytorchShape(args), event, args);
        else if (args.kernel_details !== undefined)
            this.addKernel(name, readXlaShape(args.kernel_details), event, args);
        else if (ph !== 'X' && ph !== 'B')
            return;
        else if (this.processes.has(event.pid))
            this.readXla(name, event, args);
        else
            this.readPytorch(name, event, args);
    }
    nameProcess(pid, name) {
        if (typeof name !== 'string' || this.processes.size >= MOST_PROCESSES)
            return;
        if (name.endsWith('/stream:all Compute'))
            this.processes.set(pid, 'all-streams');
        else if (/\/device:GPU:\d+(?: \(pid \d+\))?$/.test(name))
            this.processes.set(pid, 'gpu');
        else if (name === '/host:CPU') {
            this.processes.set(pid, 'host');
            this.seen.xlaHost = true;
        }
    }
    readPytorch(name, event, args) {
        const { timeline, seen } = this;
        switch (event.cat) {
            case 'cpu_op':
            case 'Operator':
            case 'user_annotation': {
                seen.cpuWork = true;
                const isLabel = event.cat === 'user_annotation' || name.startsWith('ProfilerStep#');
                timeline.addRange(name, isLabel ? 'range' : 'operator', this.findThread(event), this.readTime(event));
                break;
            }
            case 'python_function': {
                seen.cpuWork = timeline.hasStacks = true;
                const [, file, line] = library_code/* LIBRARY_PYTHON */.Fv.test(name) ? [] : (/^([^(]+\.py)\((\d{1,9})\): /.exec(name) ?? []);
                if (file)
                    timeline.addFunction(file, Number(line), this.findThread(event), this.readTime(event));
                break;
            }
            case 'cuda_runtime':
            case 'cuda_driver':
            case 'Runtime':
                if (!seen.launches)
                    seen[/Launch(?!Host)/.test(name) ? 'launches' : 'apiCalls'] = true;
                timeline.addCall(name, this.findThread(event), this.readTime(event), asNumber(args.correlation));
                break;
            case 'gpu_memcpy':
            case 'gpu_memset':
            case 'Memcpy':
            case 'Memset':
                timeline.addTransfer(name, asNumber(args.bytes), this.findGpu(event), this.readTime(event), asNumber(args.correlation));
        }
    }
    readXla(name, event, args) {
        const { timeline } = this;
        const [process, id, time] = [this.processes.get(event.pid), asNumber(args.correlation_id), this.readTime(event)];
        if (process === 'all-streams') {
            if (!/^mem(?:cpy|set)/i.test(name))
                this.addKernel(name, {}, event, args);
        }
        else if (process === 'gpu') {
            const details = args.memcpy_details ?? args.Memset_details ?? args.memset_details;
            const { size, num_bytes: bytes = size, kind_src: from, kind_dst: to } = readDetails(details);
            const kind = name.replace(/ \d+$/, '') + ([from, to].includes('pageable') ? ' (Pageable)' : '');
            if (details !== undefined)
                timeline.addTransfer(kind, asNumber(bytes), this.findGpu(event), time, id);
            else if (id >= 0 && !/^(?:Mem|CudaGraph)/.test(name))
                this.addKernel(name, {}, event, args);
        }
        else if (id >= 0)
            timeline.addCall(name.replace(/ \(CudaGraph.*/, ''), this.findThread(event), time, id, 'launch');
        else if (name.startsWith('$'))
            timeline.hasStacks = true;
        else if (args.step_num !== undefined)
            timeline.addRange(name, 'marker', this.findThread(event), time);
        else if (args._src === undefined)
            timeline.addRange(name, 'range', this.findThread(event), time);
    }
    addKernel(name, shape, event, args) {
        const { profile } = this;
        const tally = profile.kernels.findTally(name, shape);
        const ts = asNumber(event.ts);
        profile.kernels.addLaunch(tally, asNumber(event.dur) * 1000);
        this.timeline.addKernel(tally, this.findGpu(event), this.readTime(event), asNumber(args.correlation ?? args.correlation_id));
        if (ts > 0)
            profile.session ??= `${ts} ${asNumber(event.pid)}`;
    }
    readTime({ ts, dur }) {
        const time = asNumber(ts);
        if (time > 0 && time < Number.MAX_SAFE_INTEGER)
            this.zero ??= time;
        const start = (time - (this.zero ?? 0)) * 1000;
        return { start: Math.round(start), end: Math.round(start + asNumber(dur) * 1000) };
    }
    findGpu({ pid }) {
        return this.timeline.findGpu(0, asKey(pid));
    }
    findThread({ pid, tid }) {
        if (!this.last || this.last.tid !== tid || this.last.pid !== pid)
            this.last = { pid, tid, thread: this.timeline.findThread(0, `${asKey(pid)} ${asKey(tid)}`) };
        return this.last.thread;
    }
}

;// CONCATENATED MODULE: ./src/profiles/trace.ts






function explainEmptyPytorch(profile, { cpuWork, apiCalls, launches }) {
    if (launches)
        profile.add('gpu-tracing-off', 'holds kernel launches, and not the kernels');
    else if (!cpuWork)
        profile.add('schedule-inactive', 'holds no operator and no kernel');
    else if (apiCalls)
        profile.add('ran-on-cpu', 'holds operators, and none launched a kernel');
    else
        profile.add('gpu-tracing-off', 'holds operators, and no CUDA call');
}
async function readTrace({ isNamedSo, bytes, stepRange }, profile) {
    const timeline = new steps_timeline/* Timeline */.K(stepRange);
    const reader = new TraceReader(profile, timeline);
    const { seen } = reader;
    const head = await readEvents(bytes, (events) => {
        for (const event of events)
            if (event)
                reader.read(event);
    });
    if (head === undefined && isNamedSo)
        throw new errors/* Damaged */.W('it has no list of events');
    if (head === undefined)
        return false;
    const isPytorch = /"(?:schemaVersion|deviceProperties)"/.test(head) || seen.cpuWork === true;
    profile.format = seen.xlaHost ? 'jax' : isPytorch ? 'pytorch' : 'trace';
    const [, gpu, major, minor] = /"name": ?"([^"]{1,80})",[^}]*"computeMajor": ?(\d+),\s*"computeMinor": ?(\d+)/.exec(head) ?? [];
    if (gpu)
        Object.assign(profile.facts, { gpu: (0,common_text/* quote */.hD)(gpu), 'compute-capability': `${major ?? ''}.${minor ?? ''}` });
    const [, rank] = /"distributedInfo": ?\{[^{}]{0,200}?"rank": ?(\d+)/.exec(head) ?? [];
    profile.steps = (0,measure/* measureSteps */.e)(timeline, { rank, zeroNs: seen.xlaHost ? undefined : (reader.zero ?? 0) * 1000 });
    if (profile.kernels.launches > 0)
        profile.markWork();
    else if (seen.xlaHost)
        profile.add('ran-on-cpu', 'holds no event on a GPU', { subject: 'jax' });
    else if (isPytorch)
        explainEmptyPytorch(profile, seen);
    return true;
}


/***/ }),

/***/ 79379:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ readElements)
/* harmony export */ });
/* harmony import */ var sax__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(42560);
/* harmony import */ var sax__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(sax__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _model_limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(10817);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(52859);



const DEEPEST = 64;
async function readElements(bytes, use) {
    const parser = sax__WEBPACK_IMPORTED_MODULE_0___default().parser(true);
    const open = [];
    let sinceTag = 0;
    parser.onerror = () => {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .Damaged */ .W('its XML is cut off or not valid');
    };
    parser.onopentag = ({ name, attributes }) => {
        const parent = open.at(-1);
        const path = parent?.path ? `${parent.path}/${name}` : parent ? name : '';
        if (parent)
            parent.text = '';
        sinceTag = 0;
        if (open.push({ path, text: '', attributes: attributes }) > DEEPEST)
            throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .Damaged */ .W(`its XML is nested over ${DEEPEST} deep`);
    };
    parser.ontext = (text) => {
        const element = open.at(-1);
        if (element)
            element.text += text;
    };
    parser.onclosetag = () => {
        const element = open.pop();
        if (element)
            use(element);
    };
    const decoder = new TextDecoder();
    for await (const chunk of bytes) {
        sinceTag += chunk.length;
        if (sinceTag > _model_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.reportPartBytes)
            throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .Unread */ .I(`one of its parts is over the limit of ${_model_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.reportPartBytes} bytes`);
        parser.write(decoder.decode(chunk, { stream: true }));
    }
    parser.close();
}


/***/ })

};
;