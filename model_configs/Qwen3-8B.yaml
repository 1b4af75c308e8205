model: Qwen/Qwen3-8B
about: Thinks by default. About 20 GB.
