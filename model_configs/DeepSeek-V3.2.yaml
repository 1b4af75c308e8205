model: deepseek-ai/DeepSeek-V3.2
about: Thinks on request. About 805 GB in FP8.
tokenizer_mode: deepseek_v32
