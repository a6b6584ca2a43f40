import type { Case } from './cases.js'

const program = { investigate: 'program' }
const STUBS =
  'mkdir -p stubs; ln -sf "$(find -L "$(dirname "$(command -v nvcc)")/.." -path "*stubs/libcuda.so" | head -1)" stubs/libcuda.so.1'

/** Each experiment with both of its outcomes, and the preflight, which uses the test kernel too. */
export const EXPERIMENT_CASES: Case[] = [
  {
    name: 'experiment: kernel replay breaks a handshake',
    run: '$NCU ./fragile handshake',
    with: program,
    type: 'replay-failure',
    worked: { 'test-kernel': true, alone: true, 'application-replay': true },
    corrected: true
  },
  {
    name: 'experiment: passes differ',
    // An earlier case leaves this file, and with it every pass is the same.
    before: 'rm -f ran-once',
    run: '$NCU --replay-mode application ./workload varying',
    with: program,
    type: 'replay-failure',
    worked: { alone: true, 'one-metric': true },
    corrected: true
  },
  {
    name: 'experiment: the program fails by itself',
    run: '$NCU -c 1 ./workload segv',
    with: program,
    type: 'application-error',
    worked: { alone: false }
  },
  {
    name: 'experiment: it dies under ncu alone',
    run: '$NCU ./fragile ncu',
    with: program,
    type: 'crash-under-profiler',
    worked: { alone: true, 'application-replay': false, 'one-metric': false, tracing: true },
    needs: 'nsys'
  },
  {
    name: 'experiment: it dies under tracing too',
    run: 'nsys profile -f true -o fragile ./fragile any',
    with: program,
    type: 'crash-under-profiler',
    worked: { alone: true, tracing: false },
    needs: 'nsys'
  },
  {
    name: 'experiment: the stub driver comes first',
    before: STUBS,
    run: 'export LD_LIBRARY_PATH=$GITHUB_WORKSPACE/stubs\n$NCU ./workload',
    type: 'driver-mismatch',
    worked: { 'test-kernel': false }
  },

  {
    name: 'preflight nsys and the sanitizer',
    with: { preflight: 'nsys, compute-sanitizer', ignore: 'cpu-sampling-denied' },
    needs: 'nsys'
  },
  { name: 'preflight with a UUID', with: { preflight: 'ncu' }, visibleDevices: 'uuid' },
  { name: 'preflight with a bad index', with: { preflight: 'ncu' }, visibleDevices: '99', type: 'no-gpu' }
]
