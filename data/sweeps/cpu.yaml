# Shows the whole pipeline in a few minutes on two cores. Models this small make poor judges.
models:
  - HuggingFaceTB/SmolLM2-135M-Instruct
  - HuggingFaceTB/SmolLM2-360M-Instruct
judges: [HuggingFaceTB/SmolLM2-360M-Instruct]
suites: [eadc-starter, aireg-starter]
limit: 6
max_tokens: 300
