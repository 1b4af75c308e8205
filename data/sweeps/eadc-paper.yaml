# Open models that the EADC paper scored, on our own items in place of the paper's.
# The largest need several nodes. Intern-S2 and Kimi need --trust-remote-code.
models:
  - Qwen3-30B-A3B-Instruct-2507
  - gemma-4-31B-it
  - gemma-4-26B-A4B-it
  - Ministral-3-14B-Instruct-2512
  - Mistral-Medium-3.5-128B
  - DeepSeek-V4-Flash
  - DeepSeek-V4-Pro
  - Intern-S2-Preview
  - Kimi-K2.6
judges: [Qwen3-32B-judge]
suites: [eadc-full]
