# The open models of the AIReg-Bench paper, on its own data. Gemma 3 is gated.
models: [gemma-3-27b-it, Saul-7B-Instruct-v1, SaulLM-54B-Instruct]
suites: [aireg-bench]
