# For vLLM and about 80 GB of GPU memory. No model here is gated, and the judge is no target.
models: [Qwen3.5-9B, gemma-4-26B-A4B-it, Ministral-3-14B-Instruct-2512]
judges: [Qwen3-32B-judge]
suites: [eadc-core, aireg-starter]
