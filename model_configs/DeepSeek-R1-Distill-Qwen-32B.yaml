model: deepseek-ai/DeepSeek-R1-Distill-Qwen-32B
about: Always thinks. Usually two GPUs.
thinking: always
