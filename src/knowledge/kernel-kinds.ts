// What the names of cuBLAS's, cuDNN's, CUTLASS's, NCCL's, PyTorch's and XLA's kernels give away.

export type KernelKind = 'collective' | 'attention' | 'softmax' | 'tf32' | 'half-precision' | 'plain-fp32'

/** It runs for as long as the slowest rank takes to join it. */
export const isCollective = (name: string): boolean => /^(?:void )?(?:nccl|rccl)/.test(name)

/** torch.compile and XLA number the kernels that they make, so a new one renames those that follow. */
export const isNumbered = (name: string): boolean => /^(?:triton_\w{3}_fused|wrapped)_|(?:^|_)fusion(?:_|$)/.test(name)

const MATRIX_WORK = /gemm|xmma|nvjet|cudnn|cutlass|[fdw]grad|fprop/i

/** The first that fits counts. The last three are for matrix products and convolutions only. */
export function classifyKernel(name: string): KernelKind | undefined {
  if (isCollective(name)) return 'collective'
  if (/flash|fmha|sdpa/i.test(name)) return 'attention'
  if (/softmax/i.test(name)) return 'softmax'
  if (!MATRIX_WORK.test(name)) return undefined
  if (/tf32|tfloat32|s1688gemm_\d|nvjet_(?:sm\d+_)?sss/.test(name)) return 'tf32'
  if (/bf16|fp?16|bfloat16|half|h\d+gemm|nvjet_(?:sm\d+_)?[ht]/.test(name)) return 'half-precision'
  return /sgemm|scudnn|ffma|simt/.test(name) ? 'plain-fp32' : undefined
}
