/** Every fact about a runner, with the meaning that the reference prints. Flags are `yes` or `no`. */
export const FACTS = {
  host: 'Name of the machine that was probed',
  os: '`linux`, `windows` or `macos`',
  gpu: 'Name of the first visible GPU, or `none`; unknown where that may be one of several models',
  'compute-capability': 'Of that GPU, such as `9.0`',
  driver: 'NVIDIA driver version, or `none`',
  'nvidia-smi': '`ok`, `missing`, `mismatch`, `gpu-lost`, `failed` or `hangs`',
  'visible-devices': '`none` if CUDA_VISIBLE_DEVICES hides every GPU, else `some`',
  'clocks-locked': "Whether ncu locked the GPU's clocks",
  'gpu-shared': "Whether other work was on the step's GPUs, before it or after it",
  'gpu-throttled': 'Whether heat or the hardware held their clocks down',
  'gpu-faulted': 'Whether one of them had a hardware fault during the step',
  'cpu-full':
    'Whether nine tenths of the time of all cores was in use during `run`; unknown if that took under 3 seconds',
  'memory-held': "How much of a shared GPU's memory was in use before the step",
  mig: 'Whether MIG is enabled',
  virtualization: 'As nvidia-smi gives it: `None`, `Pass-Through`, `VGPU`',
  'counters-admin-only': 'Whether the driver keeps performance counters for administrators (`RmProfilingAdminOnly`)',
  user: 'The account that the step runs as',
  privileged: 'Whether that account has CAP_SYS_ADMIN, CAP_PERFMON (driver 565 and later) or Windows elevation',
  container: 'Whether the step runs in a container',
  pod: 'Whether it runs in a Kubernetes pod',
  slurm: 'Whether it runs in a Slurm job',
  wsl: 'Whether it runs under WSL',
  jetson: 'Whether the machine is a Jetson',
  runner: '`github-hosted` or `self-hosted`',
  dcgm: 'Whether DCGM is seen running; unknown in a container that cannot see it',
  'perf-event-paranoid': 'The value of `kernel.perf_event_paranoid`',
  tmpdir: 'The temporary folder',
  'tmpdir-blocked': 'The folder or profiler lock file there that this account cannot write, or `none`',
  'ncu-path': 'Where Nsight Compute is installed, or `none`',
  'ncu-on-path': 'Whether `ncu` on PATH is Nsight Compute',
  'ncu-version': 'Such as `2025.3.1.0`',
  'nsys-path': 'Where Nsight Systems is installed, or `none`',
  'nsys-on-path': 'Whether it is on PATH',
  'nsys-version': 'Such as `2025.3.1.0`',
  'nvprof-path': 'Where nvprof is installed, or `none`',
  'nvprof-on-path': 'Whether it is on PATH',
  'nvprof-version': 'Such as `12.9.79`',
  'compute-sanitizer-path': 'Where Compute Sanitizer is installed, or `none`',
  'compute-sanitizer-on-path': 'Whether it is on PATH',
  'compute-sanitizer-version': 'Such as `2025.3.1.0`',
  'cupti-path': "The CUDA toolkit's CUPTI library; unknown if there is none, since frameworks bring their own"
} as const

export type FactName = keyof typeof FACTS

/** An absent fact is unknown: it confirms nothing and rules nothing out. */
export type Facts = Partial<Record<FactName, string>>

/** What the installed tools say that they can do here. Undefined where one did not say. */
export interface Abilities {
  ncuKnowsChip?: boolean
  nsysCanSample?: boolean
}
