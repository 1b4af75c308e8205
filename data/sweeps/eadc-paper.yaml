# The open models that the EADC paper scored, on our own items in place of the paper's.
# The largest need several nodes. Llama 4 is gated. Kimi and Intern need --trust-remote-code.
models:
  - zai-org/GLM-5.2
  - zai-org/GLM-5.1
  - Kimi-K2.6
  - Kimi-K2.5
  - DeepSeek-V4-Pro
  - DeepSeek-V4-Flash
  - Qwen3-30B-A3B-Instruct-2507
  - model: meta-llama/Llama-4-Maverick-17B-128E-Instruct
    vllm: {pipeline_parallel_size: 2}  # its 40 heads split at most 8 ways
  - meta-llama/Llama-4-Scout-17B-16E-Instruct
  - Mistral-Medium-3.5-128B
  - Ministral-3-14B-Instruct-2512
  - Intern-S2-Preview
  - InternVL3_5-241B-A28B
  - gemma-4-31B-it
  - gemma-4-26B-A4B-it
judges: [Qwen3-32B-judge]
suites: [eadc-full]
