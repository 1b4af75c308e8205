extends: DeepSeek-V4-Flash
model: deepseek-ai/DeepSeek-V4-Pro
about: Thinks unless told not to. About 960 GB.
